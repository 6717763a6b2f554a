#include "graph/clustering.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "support/linear_algebra.h"
#include "support/random.h"

namespace graphmean {
namespace {

// A stretch of a hub's neighbours stands for them all, so that a sample's cost is bounded.
constexpr Vertex kLongestScan = 512;

double wedges_at(const Graph& graph, Vertex v) {
  return 0.5 * graph.degree(v) * (graph.degree(v) - 1.0);
}

double marked_neighbours(const Graph& graph, Vertex v, Vertex most,
                         const std::vector<unsigned char>& marked, Random& random) {
  const Vertex degree = graph.degree(v);
  const Vertex* around = graph.neighbours(v).begin();
  const Vertex length = std::min(degree, most);
  const Vertex first = length < degree ? random.below(degree) : 0;
  const Vertex wrapped = std::max(first + length - degree, 0);
  Vertex count = 0;
  for (Vertex i = first; i < first + length - wrapped; ++i) count += marked[around[i]];
  for (Vertex i = 0; i < wrapped; ++i) count += marked[around[i]];
  return static_cast<double>(count) * degree / length;
}

}  // namespace

double count_wedges(const Graph& graph) {
  double wedges = 0;
  for (Vertex v = 0; v < graph.vertices(); ++v) wedges += wedges_at(graph, v);
  return wedges;
}

// Vertices are drawn systematically, in proportion to their wedges, and each draw looks at all the
// wedges through one edge. A vertex that is sure to be drawn counts for itself alone.
double clustering(const Graph& graph, double samples) {
  const double wedges = count_wedges(graph);
  if (wedges == 0) return 0;
  const double spacing = wedges / samples;
  const Vertex longest = std::isinf(samples) ? graph.vertices() : kLongestScan;
  // Similar graphs must not share their luck, or their errors would not average out.
  Random random(graph.edges(), static_cast<std::uint64_t>(wedges));
  std::vector<unsigned char> marked(graph.vertices());
  double ahead = spacing * random.uniform();
  double closed = 0;
  double looked_at = 0;
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    const double own = wedges_at(graph, v);
    if (own == 0 || (own < spacing && (ahead -= own) >= 0)) continue;
    if (own < spacing) ahead += spacing;
    const Vertex degree = graph.degree(v);
    const auto draws = static_cast<Index>(std::clamp<double>(own / spacing, 1, degree));
    for (const Vertex u : graph.neighbours(v)) marked[u] = 1;
    const Index offset = random.below(degree);
    double common = 0;
    for (Index i = 0; i < draws; ++i) {
      const Vertex u = graph.neighbours(v).begin()[(i * degree + offset) / draws];
      common += marked_neighbours(graph, u, longest, marked, random);
    }
    for (const Vertex u : graph.neighbours(v)) marked[u] = 0;
    closed += std::max(own, spacing) * common / (static_cast<double>(draws) * (degree - 1));
    looked_at += std::max(own, spacing);
  }
  return looked_at > 0 ? std::min(closed / looked_at, 1.0) : 0;
}

}  // namespace graphmean
