#include "search/refinement.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "spectrum/spectrum.h"

namespace graphmean {
namespace {

constexpr int kMaxTrials = 3000;
constexpr int kFailuresBeforeKick = 6;
constexpr double kWideGap = 0.05;

struct State {
  Graph graph;
  Eigenpairs pairs;
  double gap;
};
using SharedState = std::shared_ptr<const State>;

SharedState evaluate(Graph graph, const Vector& target, Context& context) {
  const Index rank = target.size();
  Eigenpairs pairs = top_eigenpairs(graph, {rank, /*vectors=*/true, 2 + rank / 6}, context);
  const double gap = (pairs.values.head(rank) - target).norm();
  return std::make_shared<State>(State{std::move(graph), std::move(pairs), gap});
}

// How many trials in a row may bring no real gain. It counts work and not time, so that one seed
// gives one result. Small graphs get the most, since they are the hardest and the cheapest.
int patience(const Graph& graph) {
  if (graph.vertices() < 2) return 0;
  const double size = 2 * static_cast<double>(graph.edges()) + 10.0 * graph.vertices();
  return static_cast<int>(std::clamp(1.2e5 / size, 8.0, 1000.0));
}

// A few flips at random are the only way out of a local minimum.
Graph kicked(const Graph& graph, Random& random) {
  std::vector<Edge> pairs(2 + random.below(4));
  for (Edge& pair : pairs) pair = {random.below(graph.vertices()), random.below(graph.vertices())};
  return graph.flipped(pairs);
}

}  // namespace

Built refine(Graph start, const Goal& goal, Random& random, Context& context) {
  const int most_idle = patience(start);
  const std::size_t unlimited = start.edges() + start.vertices();
  SharedState current = evaluate(std::move(start), goal.target, context);
  SharedState best = current;
  Stride stride{unlimited, 1};
  double milestone = best->gap;
  int idle = 0;
  int failures = 0;
  for (int i = 0; i < kMaxTrials && idle < most_idle && best->gap > goal.tolerance; ++i) {
    const std::vector<Edge> flips =
        plan_flips(current->graph, current->pairs, goal, stride, random, context);
    const SharedState next = evaluate(current->graph.flipped(flips), goal.target, context);
    failures = next->gap < 0.99 * current->gap ? 0 : failures + 1;
    // Likeness to the sample gives way when it may be what keeps the gap wide.
    const bool stuck = best->gap > kWideGap && next->gap > 0.7 * best->gap;
    stride.likeness_weight =
        stuck ? 0.75F * stride.likeness_weight : std::min(2 * stride.likeness_weight, 1.0F);
    if (next->gap < best->gap) best = next;
    if (next->gap < current->gap) {
      current = next;
      stride.most_flips = std::max(stride.most_flips, 2 * flips.size() + 2);
    } else {
      stride.most_flips = std::max<std::size_t>(flips.size() / 2, 1 + random.below(6));
    }
    if (failures > kFailuresBeforeKick) {
      current = evaluate(kicked(best->graph, random), goal.target, context);
      if (current->gap < best->gap) best = current;
      stride.most_flips = unlimited;
      failures = 0;
    }
    // While the gap is wide, even slow progress is worth the work.
    idle = best->gap < (best->gap > kWideGap ? 0.97 : 0.9) * milestone ? 0 : idle + 1;
    if (idle == 0) milestone = best->gap;
  }
  return {best->graph, best->pairs.values.head(goal.target.size())};
}

}  // namespace graphmean
