#include "spectrum/lanczos.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "spectrum/deflation.h"
#include "spectrum/recurrence.h"
#include "spectrum/ritz_values.h"

namespace graphmean {
namespace {

// Unit vectors this close count as one. It is also about the chance of taking a double eigenvalue
// for a simple one; for a triple one the chance is its square.
constexpr double kSameVector = 1e-5;
// Copies of the last value do not matter, so its vectors need only rule out a near copy.
constexpr double kSameLastVector = 1e-4;
constexpr Index kMaxSteps = 100000;

using TwinPair = std::array<RitzPair, 2>;

enum class Verdict { kUnconverged, kSimple, kRepeated, kSeenByOneRun };

// The Ritz pairs that each run contributes to a pass.
struct Harvest {
  std::array<std::vector<RitzPair>, 2> pairs;
  double complete_above = 0;
  bool finishes_job = false;
};

struct Watched {
  RitzValue ritz;
  bool is_last = true;
  double residual = HUGE_VAL;
};

class Search {
 public:
  Search(const Adjacency& adjacency, const Eigenpairs& found, Index wanted, Context& context)
      : adjacency_(adjacency),
        found_(found),
        wanted_(wanted),
        context_(context),
        recurrence_(adjacency, found.vectors, seed(), context) {}

  Pass run(Request request) {
    Harvest harvest = converge();
    if (harvest.finishes_job) add_guards(harvest, request.guards);
    Pass pass{{}, harvest.complete_above};
    std::vector<double> values;
    for (const auto& pairs : harvest.pairs) {
      for (const RitzPair& pair : pairs) values.push_back(pair.value);
    }
    pass.pairs.values = Vector::Map(values.data(), static_cast<Index>(values.size()));
    if (request.vectors || !harvest.finishes_job) pass.pairs.vectors = replay(harvest);
    return pass;
  }

 private:
  const Tridiagonal& matrix(int run) const { return recurrence_.runs()[run].matrix; }
  Index steps() const { return matrix(0).size(); }
  // A residual this small shows that a value hides no cluster wider than the tolerance.
  double settled() const { return tolerance_ / 32; }
  double resolution() const { return settled() / 16; }

  // Fresh for each pass, since the last start has nothing left in the eigenspaces it has seen.
  std::uint64_t seed() const { return static_cast<std::uint64_t>(wanted_); }

  // Examining all the Ritz values costs as much as many steps on a small graph. So only the slowest
  // is watched, at the interval that balances the cost of looking against that of running on.
  Harvest converge() {
    const auto step_cost = static_cast<double>(adjacency_.entries() + 10 * adjacency_.vertices());
    const double interval = std::min(std::sqrt(30 / step_cost), 0.1);
    double next_look = 2 * static_cast<double>(wanted_) + 6;
    double next_search = 0;
    while (steps() < kMaxSteps) {
      recurrence_.step();
      const auto now = static_cast<double>(steps());
      if (now < next_look) continue;
      // The bound on T is within a factor of three of the largest eigenvalue.
      tolerance_ = kAccuracy * (found_.values.size() > 0 ? found_.values[0] : matrix(0).bound());
      if (now >= next_search) {  // The watch may have followed the wrong value.
        find_slowest();
        next_search = now * (1 + 20 * interval);
      }
      if (slowest_has_converged()) {
        if (std::optional<Harvest> harvest = examine()) return *harvest;
      }
      const bool far_off = slowest_.residual > 1e5 * tolerance_;
      next_look = now * (1 + (far_off ? 3 : 1) * interval);
    }
    throw NotConverged();
  }

  // The offset keeps the shift clear of a value's copies, which then act as one.
  RitzPair pair_at(int run, RitzValue ritz) const {
    return matrix(run).pair_near(ritz.value + std::max(resolution(), 1e-5 * ritz.separation));
  }

  // As a rule it is the last one, and it needs no more digits than it has earned. But a true value
  // weighs only about 1 / n, and too coarse a search would take it for a ghost.
  void find_slowest() {
    const auto n = static_cast<double>(adjacency_.vertices());
    const double coarse = 1e-3 * std::min(slowest_.residual, matrix(0).bound() / n);
    slowest_.ritz =
        top_ritz_values(matrix(0), wanted_, std::max(coarse, resolution()), brackets_, context_)
            .back();
    slowest_.is_last = true;
  }

  bool slowest_has_converged() {
    RitzValue& ritz = slowest_.ritz;
    const double before = ritz.value;
    RitzPair first = pair_at(0, ritz);
    ritz.value = first.value;
    if (std::abs(first.value - before) > 0.05 * ritz.separation) first = pair_at(0, ritz);
    slowest_.residual = first.residual;
    if (!accurate(first, ritz.separation)) return false;
    const TwinPair twin{std::move(first), pair_at(1, ritz)};
    return judge(twin, ritz.separation, slowest_.is_last) != Verdict::kUnconverged;
  }

  // A Ritz value's error is at most residual, and about residual^2 / separation.
  bool accurate(const RitzPair& pair, double separation) const {
    return pair.residual * std::min(1.0, pair.residual / separation) <= tolerance_;
  }

  // An estimate of the distance between the two runs' Ritz vectors, up to sign.
  double disagreement(const TwinPair& twin) const {
    Eigen::Matrix2d products;
    for (int run = 0; run < 2; ++run) {
      for (int probe = 0; probe < 2; ++probe) {
        const std::vector<double>& by_step = recurrence_.runs()[run].probes[probe];
        products(probe, run) = Vector::Map(by_step.data(), steps()).dot(twin[run].coordinates);
      }
    }
    return std::min((products.col(0) - products.col(1)).norm(), products.rowwise().sum().norm());
  }

  Verdict judge(const TwinPair& twin, double separation, bool is_last) const {
    const bool same_value = std::abs(twin[0].value - twin[1].value) <= tolerance_;
    if (same_value && accurate(twin[0], separation) &&
        disagreement(twin) <= (is_last ? kSameLastVector : kSameVector)) {
      return Verdict::kSimple;
    }
    if (!(std::max(twin[0].residual, twin[1].residual) <= settled())) return Verdict::kUnconverged;
    return same_value ? Verdict::kRepeated : Verdict::kSeenByOneRun;
  }

  // Walks down the Ritz values until they make up the wanted number, or one has not converged.
  std::optional<Harvest> examine() {
    const std::vector<RitzValue> first =
        top_ritz_values(matrix(0), wanted_, resolution(), brackets_, context_);
    const std::vector<RitzValue> second =
        top_ritz_values(matrix(1), wanted_, resolution(), brackets_, context_);
    Harvest harvest;
    Index count = 0;
    bool complete = true;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()) && count < wanted_; ++i) {
      context_.checkpoint();
      TwinPair twin{pair_at(0, first[i]), pair_at(1, second[i])};
      const Verdict verdict = judge(twin, first[i].separation, count + 1 == wanted_);
      if (verdict == Verdict::kUnconverged) {
        slowest_ = {first[i], count + 1 == wanted_, twin[0].residual};
        return std::nullopt;
      }
      const int higher = verdict == Verdict::kSeenByOneRun && twin[1].value > twin[0].value ? 1 : 0;
      if (complete) harvest.complete_above = twin[higher].value;
      harvest.pairs[higher].push_back(std::move(twin[higher]));
      harvest.finishes_job = ++count == wanted_ && complete;
      if (verdict == Verdict::kSeenByOneRun) break;
      if (verdict == Verdict::kRepeated) {
        harvest.pairs[1].push_back(std::move(twin[1]));
        complete = false;
        ++count;
      }
    }
    return harvest;
  }

  void add_guards(Harvest& harvest, Index guards) {
    if (guards == 0) return;
    const std::vector<RitzValue> top =
        top_ritz_values(matrix(0), wanted_ + guards, resolution(), brackets_, context_);
    for (const RitzValue& ritz : top) {
      if (ritz.value > harvest.complete_above - 2 * tolerance_) continue;
      RitzPair guard = pair_at(0, ritz);
      guard.value = std::min(guard.value, ritz.value);
      harvest.pairs[0].push_back(std::move(guard));
    }
  }

  // Forms the Ritz vectors by running the recurrence again, since its vectors were not kept.
  Matrix replay(const Harvest& harvest) const {
    Recurrence again(adjacency_, found_.vectors, seed(), context_);
    std::array<Vector, 2> weights;
    std::array<Matrix, 2> sums;
    for (int run = 0; run < 2; ++run) {
      weights[run].resize(static_cast<Index>(harvest.pairs[run].size()));
      sums[run].setZero(adjacency_.vertices(), weights[run].size());
    }
    for (Index step = 0; step < steps(); ++step) {
      if (step > 0) again.step();
      for (int run = 0; run < 2; ++run) {
        for (Index i = 0; i < weights[run].size(); ++i) {
          weights[run][i] = harvest.pairs[run][i].coordinates[step];
        }
      }
      again.accumulate(weights, sums);
    }
    sums[0].conservativeResize(Eigen::NoChange, sums[0].cols() + sums[1].cols());
    sums[0].rightCols(sums[1].cols()) = sums[1];
    return std::move(sums[0]);
  }

  const Adjacency& adjacency_;
  const Eigenpairs& found_;
  const Index wanted_;
  Context& context_;
  Recurrence recurrence_;
  double tolerance_ = 0;
  Watched slowest_;
  std::vector<SturmPoint> brackets_;
};

}  // namespace

Eigenpairs lanczos_eigenpairs(const Graph& graph, Request request, Context& context) {
  const Adjacency adjacency(graph, request.negated);
  const Solver solver = [&](const Eigenpairs& found, Index wanted) {
    return Search(adjacency, found, wanted, context).run(request);
  };
  Eigenpairs pairs = solve_by_deflation(solver, graph.vertices(), request.count);
  pairs.values *= adjacency.unit();
  return pairs;
}

}  // namespace graphmean
