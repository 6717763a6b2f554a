// The share of wedges (paths of two edges) that close into a triangle.
#pragma once

#include "graph/graph.h"

namespace graphmean {

double count_wedges(const Graph& graph);

// An unbiased estimate from the neighbours of about `samples` edges, and 0 with no wedge. It is
// exact if `samples` is infinite. One graph always gives one value.
double clustering(const Graph& graph, double samples);

}  // namespace graphmean
