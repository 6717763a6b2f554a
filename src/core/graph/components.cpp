#include "graph/components.h"

#include <algorithm>
#include <utility>

#include "support/linear_algebra.h"

namespace graphmean {
namespace {

// Once the search is wide, each unseen vertex soon finds a seen neighbour, which spares most edges.
void sweep(const Graph& graph, std::vector<Vertex>& members, std::vector<unsigned char>& seen) {
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    const Graph::Neighbours around = graph.neighbours(v);
    if (seen[v] == 0 &&
        std::any_of(around.begin(), around.end(), [&](Vertex u) { return seen[u] != 0; })) {
      seen[v] = 1;
      members.push_back(v);
    }
  }
}

Component search_from(Vertex root, const Graph& graph, std::size_t unseen,
                      std::vector<unsigned char>& seen) {
  std::vector<Vertex> members{root};
  seen[root] = 1;
  bool swept = unseen < static_cast<std::size_t>(graph.vertices()) / 2;
  for (std::size_t next = 0; next < members.size() && members.size() < unseen; ++next) {
    if (members.size() - next > unseen / 8 && !swept) {
      sweep(graph, members, seen);
      swept = true;
    }
    for (const Vertex u : graph.neighbours(members[next])) {
      if (seen[u] != 0) continue;
      seen[u] = 1;
      members.push_back(u);
    }
  }
  return {std::move(members)};
}

// The largest absolute row sum. Without weights, Hong (1988) also gives sqrt(2m - n + 1).
double eigenvalue_bound(const Graph& graph, const std::vector<Vertex>& members) {
  double strongest = 0;
  double hong = 1;
  for (const Vertex v : members) {
    const Vertex degree = graph.degree(v);
    hong += degree - 1;
    strongest = std::max(strongest, graph.weighted()
                                        ? Vector::Map(graph.edge_weights(v), degree).lpNorm<1>()
                                        : degree);
  }
  return graph.weighted() ? strongest : std::min(strongest, std::sqrt(hong));
}

}  // namespace

std::vector<Component> find_components(const Graph& graph, std::size_t isolated) {
  std::vector<Component> components;
  std::vector<unsigned char> seen(graph.vertices());
  std::size_t unseen = 0;
  for (Vertex v = 0; v < graph.vertices(); ++v) unseen += graph.degree(v) > 0 ? 1 : 0;
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    if (graph.degree(v) > 0 && seen[v] == 0) {
      components.push_back(search_from(v, graph, unseen, seen));
      unseen -= components.back().members.size();
    } else if (graph.degree(v) == 0 && isolated > 0) {
      components.push_back({{v}});
      --isolated;
    }
  }
  if (components.size() == 1) return components;
  for (Component& component : components)
    component.eigenvalue_bound = eigenvalue_bound(graph, component.members);
  std::stable_sort(components.begin(), components.end(), [](const auto& x, const auto& y) {
    return x.eigenvalue_bound > y.eigenvalue_bound;
  });
  return components;
}

}  // namespace graphmean
