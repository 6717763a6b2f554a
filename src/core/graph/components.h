// Connected components, with what the choice of an eigensolver needs to know about each.
#pragma once

#include <vector>

#include "graph/graph.h"

namespace graphmean {

struct Component {
  std::vector<Vertex> members;  // in breadth-first order
  double eigenvalue_bound = 0;  // no eigenvalue is larger
  double arcs = 0;              // twice the edges
  double depth = 0;             // levels of the search
  double factor_cost = 0;       // about the operations of an LDL' factorisation in that order
};

// The components by descending eigenvalue bound, with at most `isolated` single vertices.
std::vector<Component> find_components(const Graph& graph, std::size_t isolated);

}  // namespace graphmean
