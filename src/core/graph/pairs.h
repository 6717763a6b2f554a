// Merges the arcs that join the same two vertices.
#pragma once

#include <vector>

#include "graph/graph.h"

namespace graphmean {

// The largest weight in each direction, or minus infinity where there is no arc.
struct Pair {
  Edge ends;  // a < b
  double forward;
  double backward;
};

// The distinct pairs in ascending order, without loops. Empty `weights` means weights of one.
std::vector<Pair> merge_arcs(const EdgeList& arcs, const std::vector<double>& weights);

}  // namespace graphmean
