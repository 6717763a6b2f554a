#include "search/plan.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "search/candidates.h"
#include "search/profile.h"

namespace graphmean {
namespace {

using Floats = Eigen::ArrayXf;

constexpr Index kPoolSize = 1500;
constexpr Index kSweepShare = 12;  // A sweep takes at most one flip in this many.
constexpr Index kChains = 24;
constexpr std::size_t kChainLength = 6;

// Matching pursuit on a residual with an entry per eigenvalue and per guard, then one for the
// degrees and one for the edge count.
class Planner {
 public:
  Planner(const Graph& graph, const Eigenpairs& pairs, const Goal& goal, Stride stride,
          Random& random)
      : random_(random),
        most_flips_(stride.most_flips),
        shortfall_(degree_shortfall(graph, goal.profile)) {
    const Index rank = goal.target.size();
    const Index guards = pairs.values.size() - rank;
    const Vector spectral = goal.target - pairs.values.head(rank);
    const Vector headroom = goal.target[rank - 1] - pairs.values.tail(guards).array();
    const double leeway = 2 * goal.edges * goal.deviation - shortfall_.abs().cast<double>().sum();
    const double lacking = goal.edges - static_cast<double>(graph.edges());
    // Degrees and edges each weigh at most a share of the gap, so they steer but never block.
    const double weight = stride.likeness_weight * spectral.norm();
    const double slack = std::max(0.01 * goal.edges, 4.0);
    degree_effect_ = static_cast<float>(weight / std::max(-leeway, 2 * slack));
    edge_effect_ = static_cast<float>(weight / std::max(std::abs(lacking), slack));
    residual_.resize(rank + guards + 2);
    residual_ << spectral.cast<float>(), headroom.cast<float>(),
        degree_effect_ * static_cast<float>(leeway), edge_effect_ * static_cast<float>(lacking);
    // Guards and degrees count only once their room is used up.
    ceiling_.setConstant(residual_.size(), HUGE_VALF);
    ceiling_.segment(rank, guards + 1).setZero();
    // Predictions are not good to more than two digits.
    enough_ =
        std::max(static_cast<float>(goal.tolerance * goal.tolerance) / 4, 1e-4F * loss(residual_));
  }

  Vector urgency() const {
    return residual_.min(ceiling_).head(residual_.size() - 2).square().cast<double>();
  }

  std::vector<Edge> plan(CandidateSource& source, Index pool_size, Context& context) {
    do {
      context.checkpoint();
      refill(source.draw(pool_size));
    } while ((sweep() || take_best_chain()) && room() > 0 && loss(residual_) > enough_);
    return std::move(chosen_);
  }

 private:
  struct Chain {
    std::vector<Index> flips;
    float loss = HUGE_VALF;
  };

  Index pool_size() const { return pool_.effects.rows(); }
  std::size_t room() const { return most_flips_ - chosen_.size(); }
  auto effect(Index i) const { return pool_.effects.row(i).transpose(); }

  template <class Residual>
  float loss(const Residual& residual) const {
    return residual.min(ceiling_).square().sum();
  }

  // The loss after each flip of the pool.
  Floats losses(const Floats& residual) const {
    Floats losses = barred_;
    for (Index j = 0; j < residual.size(); ++j) {
      if (residual[j] - largest_effects_[j] >= ceiling_[j]) continue;
      losses += (residual[j] - pool_.effects.col(j)).min(ceiling_[j]).square();
    }
    return losses;
  }

  // How much nearer a flip brings the degrees to the profile, from -2 to 2.
  float degree_gain(Index i) const {
    if (shortfall_.size() == 0) return 0;
    const Flip& flip = pool_.flips[i];
    const auto nearer = [&](Vertex v) {
      return std::abs(shortfall_[v]) - std::abs(shortfall_[v] - flip.sign);
    };
    return nearer(flip.pair.a) + nearer(flip.pair.b);
  }

  float preference(Index i) const { return 1 + 0.4F * degree_gain(i); }

  void refill(Candidates candidates) {
    pool_ = std::move(candidates);
    pool_.effects.conservativeResize(Eigen::NoChange, residual_.size());
    for (Index i = 0; i < pool_size(); ++i) {
      pool_.effects.row(i).tail<2>() << -degree_effect_ * degree_gain(i),
          edge_effect_ * pool_.flips[i].sign;
    }
    largest_effects_ = pool_.effects.colwise().maxCoeff();
    barred_.setZero(pool_size());
  }

  // Far from the target, one ranking of the pool is good for many flips. Says whether it was.
  bool sweep() {
    Floats merit = loss(residual_) - losses(residual_);
    for (Index i = 0; i < pool_size(); ++i) merit[i] *= preference(i);
    std::vector<Index> order(pool_size());
    std::iota(order.begin(), order.end(), 0);
    const auto end = order.begin() + pool_size() / kSweepShare + 1;
    std::partial_sort(order.begin(), end, order.end(),
                      [&](Index i, Index j) { return merit[i] > merit[j]; });
    const std::size_t before = chosen_.size();
    const float least = std::max(0.01F * merit[order[0]], 1e-7F * loss(residual_));
    for (auto i = order.begin(); i != end && room() > 0 && merit[*i] > least; ++i) {
      const float gain = loss(residual_) - loss(residual_ - effect(*i));
      if (gain * preference(*i) > 0.7F * merit[*i]) take(*i);
    }
    return chosen_.size() - before >= 4 || room() == 0;
  }

  // A random flip, then the best ones to follow it for as long as they help.
  Chain random_chain() {
    Chain chain{{random_.below(pool_size())}};
    Floats residual = residual_ - effect(chain.flips[0]);
    chain.loss = loss(residual);
    while (chain.flips.size() < std::min(room(), kChainLength)) {
      Floats options = losses(residual);
      for (const Index i : chain.flips) options[i] = HUGE_VALF;
      const float least = options.minCoeff();
      if (!(least < 0.97F * chain.loss)) break;
      chain.flips.push_back(std::find(options.data(), &options[pool_size() - 1], least) -
                            options.data());
      residual -= effect(chain.flips.back());
      chain.loss = least;
    }
    return chain;
  }

  // Near the target, a few flips together can do what no single one can. Says whether they did.
  bool take_best_chain() {
    Chain best;
    for (Index attempt = 0; attempt < std::min(kChains, pool_size() / 8); ++attempt) {
      Chain chain = random_chain();
      if (chain.loss < best.loss) best = std::move(chain);
    }
    const bool gains = best.loss < 0.95F * loss(residual_);
    const std::size_t before = chosen_.size();
    if (gains || chosen_.empty()) {
      for (const Index i : best.flips) take(i);
    }
    return gains && chosen_.size() > before;
  }

  void take(Index i) {
    const Flip& flip = pool_.flips[i];
    const auto [low, high] = std::minmax(flip.pair.a, flip.pair.b);
    barred_[i] = HUGE_VALF;
    const std::uint64_t key = static_cast<std::uint64_t>(low) << 32U | static_cast<unsigned>(high);
    if (!taken_.insert(key).second) return;
    chosen_.push_back(flip.pair);
    residual_ -= effect(i);
    if (shortfall_.size() == 0) return;
    shortfall_[flip.pair.a] -= flip.sign;
    shortfall_[flip.pair.b] -= flip.sign;
  }

  Random& random_;
  const std::size_t most_flips_;
  Floats shortfall_;
  Candidates pool_;
  Floats largest_effects_;
  Floats barred_;  // infinite for the flips already taken
  Floats residual_;
  Floats ceiling_;
  float degree_effect_ = 0;
  float edge_effect_ = 0;
  float enough_ = 0;
  std::vector<Edge> chosen_;
  std::unordered_set<std::uint64_t> taken_;
};

}  // namespace

std::vector<Edge> plan_flips(const Graph& graph, const Eigenpairs& pairs, const Goal& goal,
                             Stride stride, Random& random, Context& context) {
  Planner planner(graph, pairs, goal, stride, random);
  CandidateSource source(graph, pairs, planner.urgency(), random);
  const Index vertex_pairs = Index{graph.vertices()} * graph.vertices() / 2;
  return planner.plan(source, std::clamp<Index>(vertex_pairs, 8, kPoolSize), context);
}

}  // namespace graphmean
