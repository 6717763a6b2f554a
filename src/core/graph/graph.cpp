#include "graph/graph.h"

#include <algorithm>
#include <numeric>

#include "support/counting_sort.h"

namespace graphmean {

namespace {

// Successive edges tend to share an end, and would wait on each other's counter. Taking them from
// four places in turn keeps the processor busy.
template <class Visit>
void for_each_interleaved(const std::vector<Edge>& list, const Visit& visit) {
  const Edge* edges = list.data();
  const std::size_t quarter = list.size() / 4;
  for (std::size_t i = 0; i < quarter; ++i) {
    const Edge first = edges[i], second = edges[i + quarter];
    const Edge third = edges[i + 2 * quarter], fourth = edges[i + 3 * quarter];
    visit(first, i);
    visit(second, i + quarter);
    visit(third, i + 2 * quarter);
    visit(fourth, i + 3 * quarter);
  }
  for (std::size_t i = 4 * quarter; i < list.size(); ++i) visit(edges[i], i);
}

}  // namespace

Graph::Graph(const EdgeList& list)
    : offsets_(list.vertices + 1),
      targets_(2 * list.edges.size()),
      edge_weights_(2 * list.edge_weights.size()) {
  for_each_interleaved(list.edges, [counts = offsets_.data()](Edge edge, std::size_t) {
    ++counts[edge.a];
    ++counts[edge.b];
  });
  std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
  for_each_interleaved(
      list.edges, [&, ends = offsets_.data(), targets = targets_.data()](Edge edge, std::size_t i) {
        const std::size_t from_a = --ends[edge.a];
        const std::size_t from_b = --ends[edge.b];
        targets[from_a] = edge.b;
        targets[from_b] = edge.a;
        if (weighted()) edge_weights_[from_a] = edge_weights_[from_b] = list.edge_weights[i];
      });
  drop_loops_and_repeats();
}

void Graph::drop_loops_and_repeats() {
  std::vector<Vertex> seen_from(vertices(), -1);
  std::size_t kept = 0;
  for (Vertex v = 0; v < vertices(); ++v) {
    const Neighbours listed = neighbours(v);
    offsets_[v] = kept;
    seen_from[v] = v;
    for (const Vertex& u : listed) {
      if (seen_from[u] == v) continue;
      seen_from[u] = v;
      if (weighted()) edge_weights_[kept] = edge_weights_[&u - targets_.data()];
      targets_[kept++] = u;
    }
  }
  offsets_.back() = kept;
  targets_.resize(kept);
  if (weighted()) edge_weights_.resize(kept);
}

bool Graph::has_edge(Edge edge) const {
  if (degree(edge.a) > degree(edge.b)) std::swap(edge.a, edge.b);
  const Neighbours candidates = neighbours(edge.a);
  return std::find(candidates.begin(), candidates.end(), edge.b) != candidates.end();
}

EdgeList Graph::edge_list() const {
  EdgeList list{vertices(), {}};
  list.edges.reserve(edges());
  for (Vertex v = 0; v < vertices(); ++v) {
    for (const Vertex& u : neighbours(v)) {
      if (u < v) continue;
      list.edges.push_back({v, u});
      if (weighted()) list.edge_weights.push_back(edge_weights_[&u - targets_.data()]);
    }
  }
  return list;
}

Graph Graph::flipped(const std::vector<Edge>& pairs) const {
  const Graph flips(EdgeList{vertices(), pairs});
  Graph result;
  std::vector<Vertex>& targets = result.targets_;
  targets.reserve(targets_.size() + 2 * pairs.size());
  for (Vertex v = 0; v < vertices(); ++v) {
    targets.insert(targets.end(), neighbours(v).begin(), neighbours(v).end());
    const auto row = static_cast<std::ptrdiff_t>(result.offsets_.back());
    for (const Vertex u : flips.neighbours(v)) {
      const auto found = std::find(targets.begin() + row, targets.end(), u);
      if (found == targets.end()) {
        targets.push_back(u);
      } else {
        *found = targets.back();
        targets.pop_back();
      }
    }
    result.offsets_.push_back(targets.size());
  }
  return result;
}

Graph Graph::component(const std::vector<Vertex>& members,
                       const std::vector<Vertex>& position) const {
  Graph result;
  for (const Vertex v : members) result.offsets_.push_back(result.offsets_.back() + degree(v));
  result.targets_.resize(result.offsets_.back());
  auto target = result.targets_.begin();
  for (const Vertex v : members) {
    for (const Vertex u : neighbours(v)) *target++ = position[u];
    if (weighted())
      result.edge_weights_.insert(result.edge_weights_.end(), edge_weights(v),
                                  edge_weights(v) + degree(v));
  }
  return result;
}

std::size_t edges_missing(const Graph& graph, const Graph& other) {
  std::vector<Vertex> seen_from(graph.vertices(), -1);
  std::size_t ends = 0;
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    for (const Vertex u : other.neighbours(v)) seen_from[u] = v;
    for (const Vertex u : graph.neighbours(v)) ends += seen_from[u] != v ? 1 : 0;
  }
  return ends / 2;
}

std::vector<Vertex> sorted_by_degree(const Graph& graph, Vertex first, Vertex last) {
  std::vector<Vertex> vertices(last - first);
  std::iota(vertices.begin(), vertices.end(), first);
  return counting_sorted(vertices, [&](Vertex v) { return graph.degree(v); });
}

}  // namespace graphmean
