// The stochastic block model, and graphs drawn from it.
#pragma once

#include "graph/graph.h"
#include "support/context.h"
#include "support/linear_algebra.h"
#include "support/random.h"

namespace graphmean {

struct BlockModel {
  Vector sizes;          // whole numbers, except during a fit
  Matrix probabilities;  // symmetric
};

// Takes time linear in the edges drawn. The vertices are numbered block by block.
EdgeList draw(const BlockModel& model, Random& random, Context& context);

}  // namespace graphmean
