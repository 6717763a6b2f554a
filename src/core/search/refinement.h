// Moves a graph's spectrum to a target by adding and removing edges.
#pragma once

#include "graph/graph.h"
#include "search/plan.h"
#include "support/context.h"
#include "support/linear_algebra.h"
#include "support/random.h"

namespace graphmean {

struct Built {
  Graph graph;
  Vector spectrum;
};

// The nearest graph found, which is never farther from the target than the start.
Built refine(Graph start, const Goal& goal, Random& random, Context& context);

}  // namespace graphmean
