#include "graph/graph.h"

#include <algorithm>
#include <numeric>

#include "graph/cleaning.h"
#include "support/counting_sort.h"

namespace graphmean {

Graph::Graph(const EdgeList& list) : arcs_(listed_arcs(list)) {
  merge_repeats(arcs_, Repeats::kMax);
}

bool Graph::has_edge(Edge edge) const {
  if (degree(edge.a) > degree(edge.b)) std::swap(edge.a, edge.b);
  auto [first, last] = neighbours(edge.a);
  // Blocks of a fixed size become vector instructions.
  constexpr int kBlock = 8;
  int found = 0;
  for (; last - first >= kBlock && found == 0; first += kBlock) {
    for (int i = 0; i < kBlock; ++i) found |= first[i] == edge.b ? 1 : 0;
  }
  return found != 0 || std::find(first, last, edge.b) != last;
}

EdgeList Graph::edge_list() const {
  std::vector<std::size_t> next(vertices() + 1);
  for (Vertex v = 0; v < vertices(); ++v) {
    const Neighbours row = neighbours(v);
    next[v + 1] = next[v] + std::count_if(row.begin(), row.end(), [v](Vertex u) { return u > v; });
  }
  EdgeList list{vertices(), std::vector<Edge>(edges()),
                std::vector<double>(weighted() ? edges() : 0)};
  for (Vertex v = 0; v < vertices(); ++v) {
    for (std::size_t arc = arcs_.offsets[v]; arc < arcs_.offsets[v + 1]; ++arc) {
      const Vertex u = arcs_.heads[arc];
      if (u > v) continue;
      if (weighted()) list.edge_weights[next[u]] = arcs_.edge_weights[arc];
      list.edges[next[u]++] = {u, v};
    }
  }
  return list;
}

Graph Graph::flipped(const std::vector<Edge>& pairs) const {
  const Graph flips(EdgeList{vertices(), pairs});
  Graph result;
  std::vector<Vertex>& targets = result.arcs_.heads;
  targets.reserve(arcs_.heads.size() + 2 * pairs.size());
  for (Vertex v = 0; v < vertices(); ++v) {
    targets.insert(targets.end(), neighbours(v).begin(), neighbours(v).end());
    const auto row = static_cast<std::ptrdiff_t>(result.arcs_.offsets.back());
    for (const Vertex u : flips.neighbours(v)) {
      const auto found = std::find(targets.begin() + row, targets.end(), u);
      if (found == targets.end()) {
        targets.push_back(u);
      } else {
        *found = targets.back();
        targets.pop_back();
      }
    }
    result.arcs_.offsets.push_back(targets.size());
  }
  return result;
}

Graph Graph::component(const std::vector<Vertex>& members,
                       const std::vector<Vertex>& position) const {
  Graph result;
  for (const Vertex v : members)
    result.arcs_.offsets.push_back(result.arcs_.offsets.back() + degree(v));
  result.arcs_.heads.resize(result.arcs_.offsets.back());
  auto target = result.arcs_.heads.begin();
  for (const Vertex v : members) {
    for (const Vertex u : neighbours(v)) *target++ = position[u];
    if (weighted())
      result.arcs_.edge_weights.insert(result.arcs_.edge_weights.end(), edge_weights(v),
                                       edge_weights(v) + degree(v));
  }
  return result;
}

std::vector<Vertex> sorted_by_degree(const Graph& graph, Vertex first, Vertex last) {
  std::vector<Vertex> vertices(last - first);
  std::iota(vertices.begin(), vertices.end(), first);
  return counting_sorted(vertices, [&](Vertex v) { return graph.degree(v); });
}

}  // namespace graphmean
