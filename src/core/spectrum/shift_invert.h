// The eigensolver for thread-like graphs (long paths, rings, strips), whose top eigenvalues lie too
// close together for Lanczos but whose adjacency matrices are cheap to factorise.
#pragma once

#include "graph/graph.h"
#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// The top eigenpairs of a connected graph whose vertices are in breadth-first order.
Eigenpairs shift_invert_eigenpairs(const Graph& graph, Index count, Context& context);

}  // namespace graphmean
