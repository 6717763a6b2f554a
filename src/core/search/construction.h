// From a target to a graph.
#pragma once

#include <optional>

#include "model/block_model.h"
#include "search/refinement.h"

namespace graphmean {

// What to start from: a draw from the kernel, an input graph, or whichever suits the goal's
// profile.
struct Starts {
  std::optional<BlockModel> kernel;
  std::optional<EdgeList> input;
};

struct Construction {
  EdgeList graph;
  Vector spectrum;
  bool from_input = false;
  double changed = 0;  // edges added or removed, as a share of the start's
};

// With `per_vertex`, the target, the tolerance and the spectrum are divided by the vertex count.
Construction refined_graph(Starts starts, Goal goal, bool per_vertex, Random& random,
                           Context& context);

// The last step of the paper's Algorithm 2: of five draws, the one nearest to the others.
Construction published_graph(const BlockModel& kernel, Index rank, bool per_vertex, Random& random,
                             Context& context);

}  // namespace graphmean
