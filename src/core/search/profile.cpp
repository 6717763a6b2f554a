#include "search/profile.h"

#include <algorithm>

namespace graphmean {
namespace {

// Calls visit(vertex, bin, overlap). A vertex has length kProfileBins, and a bin has length n.
template <class Visit>
void for_each_overlap(const Graph& graph, const Visit& visit) {
  const Index n = graph.vertices();
  Index at = 0;
  Index bin = 0;
  for (const Vertex v : sorted_by_degree(graph, 0, graph.vertices())) {
    for (const Index end = at + kProfileBins; at < end;) {
      const Index next = std::min(end, (bin + 1) * n);
      visit(v, bin, static_cast<double>(next - at));
      at = next;
      if (at == (bin + 1) * n) ++bin;
    }
  }
}

}  // namespace

Vector degree_profile(const Graph& graph) {
  Vector sums = Vector::Zero(kProfileBins);
  for_each_overlap(
      graph, [&](Vertex v, Index bin, double overlap) { sums[bin] += overlap * graph.degree(v); });
  return sums / std::max(graph.vertices(), 1);
}

Eigen::ArrayXf degree_shortfall(const Graph& graph, const Vector& profile) {
  if (profile.size() == 0) return {};
  const Vector difference = (profile - degree_profile(graph)) / kProfileBins;
  Eigen::ArrayXf shortfall = Eigen::ArrayXf::Zero(graph.vertices());
  for_each_overlap(graph, [&](Vertex v, Index bin, double overlap) {
    shortfall[v] += static_cast<float>(overlap * difference[bin]);
  });
  return shortfall;
}

double profile_deviation(const Vector& profile, const Vector& reference) {
  return (profile - reference).cwiseAbs().mean() / std::max(reference.mean(), 1e-12);
}

}  // namespace graphmean
