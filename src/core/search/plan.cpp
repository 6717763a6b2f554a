#include "search/plan.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "graph/pair_index.h"
#include "search/effects.h"

namespace graphmean {
namespace {

using Floats = Eigen::ArrayXf;

// A pool this large has a useful move in any direction.
constexpr Index kPoolSize = 400;
// It holds the best of this many times as many moves, by their first-order effects, which are
// cheap.
constexpr Index kScreened = 4;
// A sweep takes at most one move in this many, so that it takes only good ones.
constexpr Index kSweepShare = 3;
// A move must keep this share of its merit after those taken before it.
constexpr float kKeptMerit = 0.7F;
// Moves with less than this share of the best one's merit can wait for a fresh pool.
constexpr float kLeastMerit = 0.01F;
// A sweep that finds fewer moves than this is too near the target for single ones.
constexpr std::size_t kGoodSweep = 4;
// More or longer chains cost more than the eigensolves that they save.
constexpr Index kChains = 24;
constexpr std::size_t kChainLength = 6;
// A chain grows while each move, and is taken if the whole, cuts the loss to these shares.
constexpr float kLinkGain = 0.97F;
constexpr float kChainGain = 0.95F;
// Fresh pools cost less than an eigensolve, so this many may fail before a plan ends.
constexpr int kBarrenPools = 2;
// A pool serves until the loss has fallen to this share of that for which it was screened.
constexpr float kStalePool = 0.25F;
// A random move is chosen among up to this many, which nearly always hold a harmless one.
constexpr float kLargestHandful = 30;
// No move counts as more than this many slacks, so that a term yields once its weight has fallen.
constexpr double kLargestChange = 3;

// Matching pursuit on a residual with an entry for each mode, and then one for each likeness term.
class Planner {
 public:
  Planner(const Graph& graph, const Modes& modes, Terms terms, const Stride& stride, Random& random)
      : random_(random),
        model_(graph, modes),
        terms_(std::move(terms)),
        modes_(modes.values.size()),
        most_moves_(stride.most_moves),
        price_weight_(stride.price_weight),
        // Each term weighs at most a share of the gap, so that it steers but never blocks.
        term_weight_(stride.likeness_weight * modes.gap()),
        residual_(modes_ + static_cast<Index>(terms_.size())),
        ceiling_(Floats::Constant(residual_.size(), HUGE_VALF)) {
    residual_.head(modes_) = modes.residual().cast<float>();
    // Guards and limits count only once their room is used up.
    ceiling_.segment(modes.named, modes_ - modes.named).setZero();
    for (const auto& term : terms_) {
      const auto [lacking, slack, is_limit] = term->standing();
      const Index row = modes_ + static_cast<Index>(units_.size());
      units_.push_back(std::max(is_limit ? -lacking : std::abs(lacking), slack));
      residual_[row] = static_cast<float>(term_weight_ * lacking / units_.back());
      if (is_limit) ceiling_[row] = 0;
    }
    enough_ = std::max(static_cast<float>(stride.tolerance * stride.tolerance) / 4,
                       stride.ambition * stride.ambition * loss(residual_));
  }

  Vector urgency() const { return residual_.min(ceiling_).head(modes_).square().cast<double>(); }

  Plan pursue(MoveSource& source, Index pool_size, Context& context) {
    for (int barren = 0; barren < kBarrenPools && is_open();) {
      context.checkpoint();
      refill(screened(source.draw(kScreened * pool_size), pool_size));
      if (!exhaust_pool(barren + 1 == kBarrenPools)) ++barren;
    }
    return {chosen_.pairs(), moves_};
  }

  // A few moves, each the kindest to the likeness among a `handful`.
  Plan wander(MoveSource& source, Index handful) {
    for (int left = 2 + random_.below(4); left > 0; --left) {
      refill(source.draw(handful));
      residual_.head(modes_).setZero();
      effects_.leftCols(modes_).setZero();
      risks_.setZero();
      Floats harms = losses(residual_) + static_cast<float>(term_weight_ * term_weight_);
      for (Index i = 0; i < handful; ++i) harms[i] /= preference(i);
      Index kindest = 0;
      harms.minCoeff(&kindest);
      take(kindest);
    }
    return {chosen_.pairs(), moves_};
  }

 private:
  struct Chain {
    std::vector<Index> moves;
    float loss = HUGE_VALF;
  };

  Index pool_size() const { return effects_.rows(); }
  std::size_t room() const { return most_moves_ - moves_; }
  bool is_open() const { return room() > 0 && loss(residual_) > enough_; }
  auto effect(Index i) const { return effects_.row(i).transpose(); }

  template <class Residual>
  float loss(const Residual& residual) const {
    return residual.min(ceiling_).square().sum();
  }

  // The loss to expect after each move of the pool.
  Floats losses(const Floats& residual) const {
    Floats losses = risks_;
    for (Index j = 0; j < residual.size(); ++j) {
      if (residual[j] - largest_effects_[j] >= ceiling_[j]) continue;
      losses += (residual[j] - effects_.col(j)).min(ceiling_[j]).square();
    }
    return losses;
  }

  float preference(Index i) const {
    double product = 1;
    for (const auto& term : terms_) product *= term->preference(pool_[i]);
    return static_cast<float>(product);
  }

  // The effects on the terms depend on the moves taken so far.
  void update_terms(Index i) {
    for (std::size_t k = 0; k < terms_.size(); ++k) {
      const double change =
          std::clamp(terms_[k]->change(pool_[i]) / units_[k], -kLargestChange, kLargestChange);
      effects_(i, modes_ + static_cast<Index>(k)) = static_cast<float>(term_weight_ * change);
    }
  }

  // Near the target, these are the smallest moves. An eighth are taken as they come, since the
  // likeness or the second order may make a good move of any.
  std::vector<Move> screened(const std::vector<Move>& moves, Index size) const {
    std::vector<float> losses = model_.rough_losses(moves, residual_, ceiling_);
    std::fill_n(losses.begin(), size / 8, 0.0F);
    std::vector<float> sorted = losses;
    std::nth_element(sorted.begin(), sorted.begin() + size - 1, sorted.end());
    std::vector<Move> best;
    for (std::size_t i = 0; static_cast<Index>(best.size()) < size && i < moves.size(); ++i) {
      if (!(losses[i] > sorted[size - 1])) best.push_back(moves[i]);
    }
    return best;
  }

  void refill(std::vector<Move> moves) {
    pool_ = std::move(moves);
    Effects effects = model_.of(pool_);
    effects_ = std::move(effects.changes);
    risks_ = std::move(effects.risks);
    effects_.conservativeResize(Eigen::NoChange, residual_.size());
    // The loss is a square, and so falls twice as fast as the gap.
    const double rate = 2 * price_weight_ * loss(residual_);
    for (Index i = 0; i < pool_size(); ++i) {
      update_terms(i);
      for (const auto& term : terms_) risks_[i] += static_cast<float>(rate * term->price(pool_[i]));
    }
    largest_effects_ = effects_.colwise().maxCoeff();
  }

  // Says whether it gave anything.
  bool exhaust_pool(bool is_last_chance) {
    if (sweep()) return true;
    const float fresh = loss(residual_);
    if (!take_best_chain(is_last_chance)) return false;
    while (is_open() && loss(residual_) > kStalePool * fresh && take_best_chain(false)) continue;
    return true;
  }

  // Far from the target, one ranking of the pool is good for many moves. Says whether it was.
  bool sweep() {
    Floats merit = loss(residual_) - losses(residual_);
    for (Index i = 0; i < pool_size(); ++i) merit[i] *= merit[i] > 0 ? preference(i) : 1;
    std::vector<Index> order(pool_size());
    std::iota(order.begin(), order.end(), 0);
    const auto end = order.begin() + pool_size() / kSweepShare + 1;
    const auto is_better = [&](Index i, Index j) { return merit[i] > merit[j]; };
    std::nth_element(order.begin(), end, order.end(), is_better);
    std::sort(order.begin(), end, is_better);
    const std::size_t before = moves_;
    const float least = std::max(kLeastMerit * merit[order[0]], 1e-7F * loss(residual_));
    for (auto i = order.begin(); i != end && room() > 0 && merit[*i] > least; ++i) {
      update_terms(*i);
      const float gain = loss(residual_) - loss(residual_ - effect(*i)) - risks_[*i];
      if (gain * preference(*i) > kKeptMerit * merit[*i]) take(*i);
    }
    return moves_ - before >= kGoodSweep || room() == 0;
  }

  // A random move that is not too risky, then the best ones to follow it for as long as they help.
  Chain random_chain() {
    Chain chain{{random_.below(pool_size())}};
    for (int i = 0; i < 8 && risks_[chain.moves[0]] > loss(residual_) / 4; ++i) {
      chain.moves[0] = random_.below(pool_size());
    }
    Floats residual = residual_ - effect(chain.moves[0]);
    float risk = risks_[chain.moves[0]];
    chain.loss = loss(residual) + risk;
    while (chain.moves.size() < std::min(room(), kChainLength)) {
      Floats options = losses(residual);
      for (const Index i : chain.moves) options[i] = HUGE_VALF;
      const float least = options.minCoeff();
      if (!(least + risk < kLinkGain * chain.loss)) break;
      chain.moves.push_back(std::find(options.data(), &options[pool_size() - 1], least) -
                            options.data());
      residual -= effect(chain.moves.back());
      chain.loss = least + risk;
      risk += risks_[chain.moves.back()];
    }
    return chain;
  }

  // Near the target, a few moves together can do what no single one can. Says whether they did.
  bool take_best_chain(bool is_last_chance) {
    Chain best;
    for (Index attempt = 0; attempt < std::min(kChains, pool_size() / 8); ++attempt) {
      Chain chain = random_chain();
      if (chain.loss < best.loss) best = std::move(chain);
    }
    const bool gains = best.loss < kChainGain * loss(residual_);
    const std::size_t before = moves_;
    if (gains || (is_last_chance && moves_ == 0)) {
      for (const Index i : best.moves) {
        // Moves that are harmless apart may be harmful together.
        const float promised = loss(residual_ - effect(i));
        update_terms(i);
        if (loss(residual_ - effect(i)) > 2 * promised) break;
        take(i);
      }
    }
    return gains && moves_ > before;
  }

  void take(Index i) {
    const Move& move = pool_[i];
    risks_[i] = HUGE_VALF;
    if (std::any_of(move.begin(), move.end(),
                    [&](const Flip& flip) { return chosen_.contains(flip.pair); }))
      return;
    for (const Flip& flip : move) chosen_.insert(flip.pair);
    for (const auto& term : terms_) term->apply(move);
    residual_ -= effect(i);
    ++moves_;
  }

  Random& random_;
  const EffectModel model_;
  const Terms terms_;
  const Index modes_;
  const std::size_t most_moves_;
  const double price_weight_;
  const double term_weight_;
  std::vector<double> units_;  // the change in each term that weighs `term_weight_`
  Floats residual_;
  Floats ceiling_;
  float enough_ = 0;
  std::vector<Move> pool_;
  Eigen::ArrayXXf effects_;  // a row per move of the pool
  Floats largest_effects_;
  Floats risks_;  // infinite for the moves already taken
  PairIndex chosen_;
  std::size_t moves_ = 0;
};

}  // namespace

Index pool_size(const Graph& graph) {
  return std::clamp<Index>(Index{graph.vertices()} * graph.vertices() / 2, 8, kPoolSize);
}

Plan plan_step(const Graph& graph, const Modes& modes, Terms terms, const Stride& stride,
               Random& random, Context& context) {
  Planner planner(graph, modes, std::move(terms), stride, random);
  MoveSource source(graph, modes, planner.urgency(), stride.repertoire, random);
  if (stride.at_random)
    return planner.wander(source, 1 + static_cast<Index>(kLargestHandful * stride.likeness_weight));
  return planner.pursue(source, pool_size(graph), context);
}

}  // namespace graphmean
