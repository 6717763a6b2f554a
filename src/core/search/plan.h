// One step of refinement: the moves whose predicted effects best cancel the residual.
#pragma once

#include <vector>

#include "search/likeness.h"
#include "search/moves.h"
#include "support/context.h"

namespace graphmean {

struct Stride {
  std::size_t most_moves;
  float likeness_weight;  // of each term, as a share of the gap
  double tolerance;       // a gap that is small enough
  Repertoire repertoire;
  float ambition = 0.1F;  // the share of the residual that a plan may leave
  double price_weight = 0;
  bool at_random = false;  // whether to ignore the spectrum, and so leave a local minimum
};

struct Plan {
  std::vector<Edge> pairs;  // distinct, and each to be flipped
  std::size_t moves = 0;
};

// The number of moves that a step chooses among at a time.
Index pool_size(const Graph& graph);

// Has at least one move as a rule, even if none promises a gain.
Plan plan_step(const Graph& graph, const Modes& modes, Terms terms, const Stride& stride,
               Random& random, Context& context);

}  // namespace graphmean
