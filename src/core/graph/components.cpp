#include "graph/components.h"

#include <algorithm>
#include <cmath>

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
  Component component;
  std::vector<Vertex>& members = component.members;
  members.push_back(root);
  seen[root] = 1;
  double largest_degree = 0;
  double previous_width = 0;
  bool swept = unseen < static_cast<std::size_t>(graph.vertices()) / 2;
  for (std::size_t next = 0; next < members.size();) {
    const std::size_t level_end = members.size();
    if (level_end - next > unseen / 8 && !swept) {
      sweep(graph, members, seen);
      swept = true;
    }
    const auto width = static_cast<double>(level_end - next);
    component.factor_cost += width * (width + previous_width) * (width + previous_width);
    component.depth += 1;
    previous_width = width;
    for (; next < level_end; ++next) {
      const Vertex v = members[next];
      component.arcs += graph.degree(v);
      largest_degree = std::max<double>(largest_degree, graph.degree(v));
      if (members.size() == unseen) continue;
      for (const Vertex u : graph.neighbours(v)) {
        if (seen[u] != 0) continue;
        seen[u] = 1;
        members.push_back(u);
      }
    }
  }
  // Hong (1988): a connected graph has no eigenvalue above sqrt(2m - n + 1).
  const double hong = std::sqrt(component.arcs - static_cast<double>(members.size()) + 1);
  component.eigenvalue_bound = std::min(largest_degree, hong);
  if (graph.weighted()) component.eigenvalue_bound = HUGE_VAL;
  return component;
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
  std::stable_sort(components.begin(), components.end(), [](const auto& x, const auto& y) {
    return x.eigenvalue_bound > y.eigenvalue_bound;
  });
  return components;
}

}  // namespace graphmean
