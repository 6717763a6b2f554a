// What a statistic asks of a graph.
#pragma once

#include "graph/traits.h"
#include "spectrum/target.h"

namespace graphmean {

// The spectrum to reach and, as far as that leaves a choice, what to look like.
struct Goal {
  Target target;
  double tolerance = 0;       // a gap that is small enough
  double standard_error = 0;  // a gap that matters more than the sample's unanimous pairs do
  bool weighted = false;
  Vertex vertices = 0;
  double edges = 0;
  Traits traits = {};
};

}  // namespace graphmean
