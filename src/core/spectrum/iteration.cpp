#include "spectrum/iteration.h"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>
#include <vector>

#include "spectrum/resolvent.h"
#include "spectrum/subspace.h"
#include "support/accuracy.h"

namespace graphmean {
namespace {

// Floats alone give Ritz values right to this share of the largest.
constexpr double kFloatAccuracy = 1e-5;
// A dense solver is faster on a graph with fewer vertices than this for each vector of the block.
constexpr Index kVerticesPerVector = 4;
// Inverse iteration costs as much as several times this many products, even on a path.
constexpr Index kStepsBeforeFactorising = 400;
// Ten or twenty are usual.
constexpr int kMaxInverseRounds = 100;
// A block is widened up to half a gigabyte. After that it gets all the steps that a gap as small as
// the accuracy could need.
constexpr Index kMaxEntries = 1 << 26;
constexpr Index kMaxSteps = 1000000;

// Spare vectors widen the gap below the wanted values, and a quarter more is about the best.
Index first_width(const Request& request) {
  const Index least = request.count + std::max({kWitnesses, request.guards, request.count / 4});
  return least <= 8 ? 8 : round_up(least, 16);
}

bool can_widen(Index width, Index vertices) { return 2 * width * vertices <= kMaxEntries; }

// Costs count multiply-adds of whole Lanes. One method gives way to the next once it has cost as
// much as that one will, so the total is never far from the best.
double dense_cost(double vertices) { return vertices * vertices * (vertices / 2 + 80); }

// About a hundred factorisations' worth of scalar work, and fifty solves for each vector.
double inverse_cost(const Elimination& elimination, double width) {
  return 100 * elimination.operations + 50 * width * elimination.fill;
}

// One try, at one width.
class Attempt {
 public:
  Attempt(const Graph& graph, const Adjacency& adjacency, const Request& request, Index width,
          double budget, Context& context)
      : graph_(graph),
        adjacency_(adjacency),
        request_(request),
        width_(width),
        known_(request.start != nullptr && width == first_width(request)
                   ? std::min(request.start->cols(), width)
                   : 0),
        budget_(budget),
        context_(context),
        random_(0, width),
        schedule_(adjacency.extent(), request.count, known_,
                  /*careful=*/width > first_width(request)) {}

  double cost() const {
    return static_cast<double>(schedule_.steps() * adjacency_.work()) *
           static_cast<double>(width_) / 8;
  }

  // Gives nothing if the method is too slow or breaks down, and the next one then takes over.
  std::optional<Eigenpairs> run() {
    try {
      if (schedule_.needs_doubles()) {
        Subspace<EightDoubles> fine = first_subspace<EightDoubles>();
        go_on_in_doubles(fine);
      } else if (width_ == EightFloats::kLanes) {
        run_from_floats<EightFloats>();
      } else {
        run_from_floats<SixteenFloats>();
      }
    } catch (const NotConverged&) {
      return std::nullopt;
    }
    return std::move(result_);
  }

 private:
  template <class Row>
  Subspace<Row> first_subspace() {
    Subspace<Row> subspace(adjacency_, {graph_.vertices(), width_, context_}, random_, context_);
    if (known_ > 0) {
      subspace.stir();
      subspace.set_basis(request_.start->leftCols(known_));
      examine(subspace);
    }
    return subspace;
  }

  template <class Floats>
  void run_from_floats() {
    std::optional<Subspace<Floats>> rough = first_subspace<Floats>();
    while (true) {
      go_on_in_floats(*rough);
      if (result_) return;
      Block<EightDoubles> basis = rough->basis().template converted<EightDoubles>();
      rough.reset();
      Subspace<EightDoubles> fine(adjacency_, std::move(basis), random_, context_);
      examine(fine);
      go_on_in_doubles(fine);
      if (should_stop()) return;
      rough.emplace(adjacency_, fine.basis().converted<Floats>(), random_, context_);
    }
  }

  // A filter that should finish the job is examined in doubles alone.
  template <class Floats>
  void go_on_in_floats(Subspace<Floats>& subspace) {
    while (!should_stop() && !schedule_.needs_doubles()) {
      subspace.apply(schedule_.use_filter());
      if (schedule_.filter().should_finish && !is_precise_enough<Floats>()) return;
      if (examine(subspace)) return;
    }
  }

  void go_on_in_doubles(Subspace<EightDoubles>& subspace) {
    while (!should_stop() && schedule_.needs_doubles()) {
      subspace.apply(schedule_.use_filter());
      examine(subspace);
    }
    if (!result_ && factorising_pays()) iterate_inversely(subspace);
  }

  void iterate_inversely(Subspace<EightDoubles>& subspace) {
    Resolvent resolvent(graph_, adjacency_.unit(), *elimination_, context_);
    for (int round = 0; round < kMaxInverseRounds && !result_; ++round) {
      Index settled = 0;
      while (settled < excess_.size() && excess_[settled] <= 1) ++settled;
      subspace.set_basis(resolvent.improved(subspace.basis().columns(width_),
                                            subspace.image().columns(width_), ritz_, settled));
      shifts_.push_back(resolvent.shift());
      examine(subspace);
    }
  }

  // Plans the next filter. If the residuals meet the request, says so and takes the result.
  template <class Row>
  bool examine(Subspace<Row>& subspace) {
    const Ritz all = subspace.rayleigh_ritz();
    if (!all.residuals.allFinite()) throw NotConverged();
    ritz_ = schedule_.screened(all);
    excess_ = excess_of(ritz_, ritz_.values.unaryExpr([&](double value) { return gain(value); }),
                        request_, graph_.vertices());
    schedule_.observe(ritz_, excess_);
    if (excess_.maxCoeff() > 1 || schedule_.filter().stirs) return false;
    if (is_precise_enough<Row>()) {
      const Index count = request_.count + request_.guards;
      result_ = {std::abs(adjacency_.unit()) * all.values.head(count),
                 subspace.basis().columns(request_.vectors ? count : 0)};
    }
    return true;
  }

  double gain(double value) const {
    double gain = schedule_.gain(value);
    for (const double shift : shifts_) gain -= std::log(std::abs(shift - value));
    return gain;
  }

  template <class Row>
  bool is_precise_enough() const {
    return std::is_same_v<Row, EightDoubles> || request_.accuracy >= kFloatAccuracy;
  }

  bool should_stop() {
    return result_ || factorising_pays() || is_out_of_steps() || cost() > budget_;
  }

  bool factorising_pays() {
    if (schedule_.steps() < kStepsBeforeFactorising || schedule_.filter().stirs) return false;
    if (!elimination_) elimination_ = plan_elimination(graph_, context_);
    return inverse_cost(*elimination_, static_cast<double>(width_)) <= cost();
  }

  // A mesh needs steps in proportion to its side. Far more than that suggests a cluster of
  // eigenvalues that is wider than the block.
  bool is_out_of_steps() const {
    const auto usual =
        2 * kStepsBeforeFactorising + static_cast<Index>(8 * std::sqrt(graph_.vertices()));
    return schedule_.steps() > (can_widen(width_, graph_.vertices()) ? usual : kMaxSteps);
  }

  const Graph& graph_;
  const Adjacency& adjacency_;
  const Request& request_;
  const Index width_;
  const Index known_;
  const double budget_;
  Context& context_;
  Random random_;  // The same for every graph, so that a result can be reproduced.
  Schedule schedule_;
  Ritz ritz_;
  Vector excess_;
  std::vector<double> shifts_;  // of the inverse iteration
  std::optional<Elimination> elimination_;
  std::optional<Eigenpairs> result_;
};

}  // namespace

std::optional<Eigenpairs> iterated_eigenpairs(const Graph& graph, const Request& request,
                                              Context& context) {
  const auto fits = [&](Index width) { return width * kVerticesPerVector < graph.vertices(); };
  if (!fits(first_width(request))) return std::nullopt;
  const Adjacency adjacency(graph, request.negated, context);
  double budget = dense_cost(graph.vertices());
  for (Index width = first_width(request); fits(width) && budget > 0; width *= 2) {
    Attempt attempt(graph, adjacency, request, width, budget, context);
    if (auto pairs = attempt.run()) return pairs;
    budget -= attempt.cost();
    if (budget > 0 && !can_widen(width, graph.vertices())) throw NotConverged();
  }
  return std::nullopt;
}

}  // namespace graphmean
