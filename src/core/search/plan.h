// One step of refinement: the flips whose predicted effects best cancel the residual.
#pragma once

#include <vector>

#include "graph/graph.h"
#include "support/context.h"
#include "support/linear_algebra.h"
#include "support/random.h"

namespace graphmean {

// The spectrum to reach and, as far as that leaves a choice, what to look like.
struct Goal {
  Vector target;         // descending
  double tolerance = 0;  // a gap that is small enough
  double edges = 0;
  Vector profile;        // of the degrees; may be empty
  double deviation = 0;  // from the profile, that is small enough
};

struct Stride {
  std::size_t most_flips;
  float likeness_weight;  // of the degrees and the edge count, as a share of the gap
};

// Distinct pairs, and at least one, even if none promises a gain. `pairs` has the graph's top
// eigenpairs, with guards after those that the target names.
std::vector<Edge> plan_flips(const Graph& graph, const Eigenpairs& pairs, const Goal& goal,
                             Stride stride, Random& random, Context& context);

}  // namespace graphmean
