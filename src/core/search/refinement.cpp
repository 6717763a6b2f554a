#include "search/refinement.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "search/plan.h"

namespace graphmean {
namespace {

constexpr int kMaxTrials = 3000;
// A step fails unless it leaves less than this share of the score. Several failures in a row mean a
// local minimum.
constexpr double kSuccess = 0.99;
constexpr int kFailuresBeforeKick = 6;
// A gap is wide above this many tolerances and this share of the target's length. The likeness
// yields only to a wide gap, and even slow progress is then worth the work.
constexpr double kWideGap = 20;
constexpr double kWideShare = 1e-3;
// Under this many tolerances, a gap is hardly worth another try.
constexpr double kNarrowGap = 5;
// The share of the gap that counts as progress, when it is wide and when it is not.
constexpr double kSlowProgress = 0.95;
constexpr double kProgress = 0.8;
// Once this share of the patience is gone, the likeness may be what is in the way. Its weight then
// falls, to the second figure if all the patience goes.
constexpr double kPatienceBeforeYielding = 0.25;
constexpr double kYield = 0.02;
// It regains this factor with each step that makes progress.
constexpr double kRecovery = 1.3;
// A plan aims for this many times the gain of the last, since predictions hold no further. The
// aims are shares of the gap, and are bold only where an eigensolve costs more than planning does.
constexpr double kAmbition = 2.5;
constexpr double kBoldAim = 0.01;
constexpr double kTimidAim = 0.25;
constexpr std::size_t kCostlyEdges = 30000;
// Prices count once the gap is under this share of the standard error, and has ceased to matter.
constexpr double kPricedGap = 0.5;
// The error allowed in each eigenvalue, as a share of the gap before the step.
constexpr double kValueError = 1e-2;
// That gap is first taken as this share of the target's length. One that falls below the second
// share of what was expected is measured again.
constexpr double kFirstGap = 0.02;
constexpr double kSurprise = 0.05;
// Trials in a row that bring no progress may cost about this many entries of a product each.
constexpr double kIdleWork = 1.2e5;

struct State {
  Graph graph;
  Modes modes;
  double gap = 0;
  double unlikeness = 0;
  double price = 0;
};
using SharedState = std::shared_ptr<const State>;

class Schedule {
 public:
  Schedule(Graph start, const Goal& goal, const Likeness& likeness, Repertoire repertoire,
           Random& random, Context& context)
      : goal_(goal),
        likeness_(likeness),
        random_(random),
        context_(context),
        unlimited_(start.edges() + start.vertices()),
        stride_{unlimited_, 1, goal.tolerance, repertoire},
        current_(evaluate(std::move(start), nullptr)),
        best_(current_),
        first_gap_(best_->gap),
        milestone_(first_gap_) {}

  bool is_done() const { return best_->gap <= goal_.tolerance || idle_ >= patience(); }
  const Graph& best() const { return best_->graph; }

  void step() {
    stride_.price_weight =
        best_->gap < kPricedGap * goal_.standard_error ? stride_.likeness_weight : 0;
    stride_.at_random = failures_ > kFailuresBeforeKick;
    if (stride_.at_random) move_to(best_);
    if (terms_.empty()) terms_ = likeness_.terms(current_->graph, random_);
    const Plan plan = plan_step(current_->graph, current_->modes, std::exchange(terms_, {}),
                                stride_, random_, context_);
    const SharedState next = evaluate(current_->graph.flipped(plan.pairs), current_.get());
    if (next->graph.edges() >= kCostlyEdges) {
      stride_.ambition = static_cast<float>(
          std::clamp(next->gap / current_->gap / kAmbition, kBoldAim, kTimidAim));
    }
    failures_ = stride_.at_random || score(*next) < kSuccess * score(*current_) ? 0 : failures_ + 1;
    if (score(*next) < score(*best_) && next->gap <= first_gap_) best_ = next;
    if (stride_.at_random || score(*next) < score(*current_)) {
      current_ = next;
      stride_.most_moves =
          stride_.at_random ? unlimited_ : std::max(stride_.most_moves, 2 * plan.moves + 2);
    } else {
      move_to(current_);
      stride_.most_moves = std::max<std::size_t>(plan.moves / 2, 1 + random_.below(6));
    }
    note_progress();
  }

 private:
  // Leaves the new graph's terms for the next step, which as a rule starts there.
  SharedState evaluate(Graph graph, const State* before) {
    auto state = std::make_shared<State>(State{std::move(graph), {}});
    const auto solve = [&](double gap, const Modes* similar) {
      const double error = kValueError * std::max(gap, 10 * goal_.tolerance);
      return modes_of(state->graph, goal_.target, 2 + goal_.target.rank() / 6, error, similar,
                      context_);
    };
    const double expected =
        before != nullptr ? before->gap : kFirstGap * goal_.target.values.norm();
    state->modes = solve(expected, before != nullptr ? &before->modes : nullptr);
    if (state->modes.gap() < kSurprise * expected && expected > 10 * goal_.tolerance) {
      state->modes = solve(state->modes.gap(), &state->modes);
    }
    state->gap = state->modes.gap();
    terms_ = likeness_.terms(state->graph, random_);
    state->unlikeness = unlikeness(terms_);
    for (const auto& term : terms_) state->price += term->price();
    return state;
  }

  void move_to(const SharedState& state) {
    terms_.clear();
    current_ = state;
  }

  // A graph that is less like the sample must make up for it with a much smaller gap.
  double score(const State& state) const {
    return state.gap * (1 + stride_.likeness_weight * state.unlikeness) *
           std::exp(stride_.price_weight * state.price);
  }

  double wide_gap() const {
    return std::max(kWideGap * goal_.tolerance, kWideShare * goal_.target.values.norm());
  }
  bool is_wide() const { return best_->gap > wide_gap(); }

  void note_progress() {
    idle_ = best_->gap < (is_wide() ? kSlowProgress : kProgress) * milestone_ ? 0 : idle_ + 1;
    if (idle_ == 0) milestone_ = best_->gap;
    double weight = stride_.likeness_weight;
    if (idle_ == 0) weight *= kRecovery;
    if (idle_ >= kPatienceBeforeYielding * patience()) {
      weight *= std::pow(kYield, 1 / ((1 - kPatienceBeforeYielding) * patience()));
    }
    // The likeness yields no more than the gap deserves, and not at all unless that is wide.
    const double least = std::pow(wide_gap() / std::max(best_->gap, wide_gap()), 1.5);
    stride_.likeness_weight = static_cast<float>(std::clamp(weight, least, 1.0));
  }

  // It counts work and not time, so that one seed gives one result. Small graphs get the most,
  // since they are the hardest and the cheapest.
  double patience() const {
    const Graph& graph = best_->graph;
    const double product = 2 * static_cast<double>(graph.edges()) + 10.0 * graph.vertices();
    const double size = product + 3 * static_cast<double>(pool_size(graph));
    const double trials = std::clamp(kIdleWork / size, 8.0, 1000.0);
    return trials * (is_wide() ? 1.5 : best_->gap > kNarrowGap * goal_.tolerance ? 0.5 : 0.125);
  }

  const Goal& goal_;
  const Likeness& likeness_;
  Random& random_;
  Context& context_;
  const std::size_t unlimited_;
  Stride stride_;
  Terms terms_;  // of the current graph, or none
  SharedState current_;
  SharedState best_;
  const double first_gap_;
  double milestone_;
  int idle_ = 0;
  int failures_ = 0;
};

}  // namespace

Graph refine(Graph start, const Goal& goal, const Likeness& likeness, Repertoire repertoire,
             Random& random, Context& context) {
  const bool can_move =
      repertoire.free_flips ? start.vertices() > 1 : repertoire.consensus->open_pairs().edges() > 0;
  Schedule schedule(std::move(start), goal, likeness, repertoire, random, context);
  for (int i = 0; can_move && i < kMaxTrials && !schedule.is_done(); ++i) schedule.step();
  return schedule.best();
}

}  // namespace graphmean
