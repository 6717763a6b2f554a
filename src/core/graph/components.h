// Connected components, in the order in which an eigensolver should take them.
#pragma once

#include <cmath>
#include <vector>

#include "graph/graph.h"

namespace graphmean {

struct Component {
  std::vector<Vertex> members;
  double eigenvalue_bound = HUGE_VAL;  // No eigenvalue is larger in magnitude.
};

// The components by descending eigenvalue bound, with at most `isolated` single vertices.
std::vector<Component> find_components(const Graph& graph, std::size_t isolated);

}  // namespace graphmean
