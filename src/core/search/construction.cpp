#include "search/construction.h"

#include <algorithm>
#include <array>
#include <utility>

#include "search/profile.h"
#include "spectrum/spectrum.h"
#include "support/parallel.h"

namespace graphmean {
namespace {

double deviation(const Graph& graph, const Goal& goal) {
  constexpr double kNegligible = 0.02;
  if (goal.profile.size() == 0) return kNegligible;
  return std::max(profile_deviation(degree_profile(graph), goal.profile), kNegligible);
}

}  // namespace

Construction refined_graph(Starts starts, Goal goal, bool per_vertex, Random& random,
                           Context& context) {
  Graph start = starts.input ? Graph(*starts.input) : Graph();
  bool from_input = starts.input.has_value();
  starts.input.reset();
  if (starts.kernel) {
    Graph drawn(draw(*starts.kernel, random, context));
    from_input = from_input && deviation(start, goal) < deviation(drawn, goal);
    if (!from_input) start = std::move(drawn);
  }
  const double scale = per_vertex ? start.vertices() : 1;
  goal.target *= scale;
  goal.tolerance *= scale;
  goal.deviation = deviation(start, goal);
  const Built built = refine(start, goal, random, context);
  const std::size_t flips = edges_missing(start, built.graph) + edges_missing(built.graph, start);
  return {built.graph.edge_list(), built.spectrum / scale, from_input,
          static_cast<double>(flips) / std::max(static_cast<double>(start.edges()), 1.0)};
}

Construction published_graph(const BlockModel& kernel, Index rank, bool per_vertex, Random& random,
                             Context& context) {
  constexpr Index kDraws = 5;
  const std::uint64_t seed = random.next();
  std::array<EdgeList, kDraws> draws;
  Matrix spectra(rank, kDraws);
  parallel_for(context, kDraws, [&](std::size_t i) {
    Random stream(seed, i);
    draws[i] = draw(kernel, stream, context);
    spectra.col(static_cast<Index>(i)) = top_eigenpairs(Graph(draws[i]), {rank}, context).values;
  });
  // The least sum of squared distances to the others is the least distance to their mean.
  Index best = 0;
  const Vector mean = spectra.rowwise().mean();
  (spectra.colwise() - mean).colwise().squaredNorm().minCoeff(&best);
  return {std::move(draws[best]), spectra.col(best) / (per_vertex ? kernel.sizes.sum() : 1)};
}

}  // namespace graphmean
