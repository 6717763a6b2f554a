#include "lanczos.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "deflation.h"
#include "recurrence.h"

namespace graphmean {
namespace {

// Unit vectors this close count as one. It is also about the chance of taking a double eigenvalue
// for a simple one; for a triple one the chance is its square.
constexpr double kSameVector = 5e-6;
constexpr Index kMaxSteps = 100000;

using TwinPair = std::array<RitzPair, 2>;

enum class Verdict { kUnconverged, kSimple, kRepeated, kSeenByOneRun };

// The Ritz pairs that each run contributes to a pass.
struct Harvest {
  std::array<std::vector<RitzPair>, 2> pairs;
  double complete_above = 0;
  bool finishes_job = false;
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
    const double interval = std::min(std::sqrt(100 / step_cost), 0.2);
    Index next_look = 2 * wanted_ + 6;
    double next_examination = 0;
    while (steps() < kMaxSteps) {
      recurrence_.step();
      if (steps() < next_look) continue;
      const auto now = static_cast<double>(steps());
      next_look = steps() + 1 + static_cast<Index>(interval * now);
      if (now < next_examination && !slowest_has_converged()) continue;
      next_examination = now * (1 + 12 * interval);  // The watch may follow the wrong value.
      if (std::optional<Harvest> harvest = examine()) return *harvest;
    }
    throw NotConverged();
  }

  // The offset keeps the shift clear of a value's copies, which then act as one.
  RitzPair pair_at(int run, RitzValue ritz) const {
    return matrix(run).pair_near(ritz.value + std::max(resolution(), 1e-5 * ritz.separation));
  }

  bool slowest_has_converged() {
    slowest_.value = pair_at(0, slowest_).value;
    RitzPair first = pair_at(0, slowest_);
    slowest_.value = first.value;
    if (!accurate(first, slowest_.separation)) return false;
    const TwinPair twin{std::move(first), pair_at(1, slowest_)};
    return judge(twin, slowest_.separation) != Verdict::kUnconverged;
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

  Verdict judge(const TwinPair& twin, double separation) const {
    const bool same_value = std::abs(twin[0].value - twin[1].value) <= tolerance_;
    if (same_value && accurate(twin[0], separation) && disagreement(twin) <= kSameVector) {
      return Verdict::kSimple;
    }
    if (!(std::max(twin[0].residual, twin[1].residual) <= settled())) return Verdict::kUnconverged;
    return same_value ? Verdict::kRepeated : Verdict::kSeenByOneRun;
  }

  // Walks down the Ritz values until they make up the wanted number, or one has not converged.
  std::optional<Harvest> examine() {
    // The bound on T is within a factor of three of the largest eigenvalue.
    const double scale = found_.values.size() > 0 ? found_.values[0] : matrix(0).bound();
    tolerance_ = kAccuracy * scale;
    const std::vector<RitzValue> first = matrix(0).top_values(wanted_, resolution(), context_);
    slowest_ = first.back();
    if (!accurate(pair_at(0, slowest_), slowest_.separation)) return std::nullopt;
    const std::vector<RitzValue> second = matrix(1).top_values(wanted_, resolution(), context_);
    Harvest harvest;
    Index count = 0;
    bool complete = true;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()) && count < wanted_; ++i) {
      context_.checkpoint();
      TwinPair twin{pair_at(0, first[i]), pair_at(1, second[i])};
      const Verdict verdict = judge(twin, first[i].separation);
      if (verdict == Verdict::kUnconverged) {
        slowest_ = first[i];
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

  void add_guards(Harvest& harvest, Index guards) const {
    if (guards == 0) return;
    const std::vector<RitzValue> top =
        matrix(0).top_values(wanted_ + guards, resolution(), context_);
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
  RitzValue slowest_;
};

}  // namespace

Eigenpairs lanczos_eigenpairs(const Graph& graph, Request request, Context& context) {
  const Adjacency adjacency(graph);
  const Solver solver = [&](const Eigenpairs& found, Index wanted) {
    return Search(adjacency, found, wanted, context).run(request);
  };
  return solve_by_deflation(solver, graph.vertices(), request.count);
}

}  // namespace graphmean
