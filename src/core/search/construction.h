// From a goal and a start to a graph.
#pragma once

#include <vector>

#include "search/goal.h"
#include "search/start.h"

namespace graphmean {

struct Construction {
  EdgeList graph;
  Vector spectrum;
  double changed = 0;  // the total change in the entries of the matrix, over their total size

  // Of a consensus alone.
  std::vector<double> frequencies = {};  // for each edge
  Index invented = 0;                    // edges that no graph of the sample has
  Index dropped = 0;                     // pairs left out that all its graphs join
};

// Refines the start's first graph. An infinite tolerance leaves it as it is.
Construction construct(const Goal& goal, Start& start, Random& random, Context& context);

}  // namespace graphmean
