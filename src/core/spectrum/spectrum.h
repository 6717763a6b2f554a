// The largest adjacency eigenvalues of any graph, with multiplicity.
#pragma once

#include "graph/graph.h"
#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

struct Request {
  Index count = 1;       // accurate eigenvalues, at most one per vertex
  bool vectors = false;  // whether to give eigenvectors too
  Index guards = 0;      // up to this many further pairs, as rough as they come
};

// Throws NotConverged rather than return a short or doubtful result.
Eigenpairs top_eigenpairs(const Graph& graph, Request request, Context& context);

}  // namespace graphmean
