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
  bool negated = false;  // whether these are the pairs of minus the adjacency matrix
};

// Throws NotConverged rather than return a short or doubtful result.
Eigenpairs top_eigenpairs(const Graph& graph, Request request, Context& context);

// The `rank` largest eigenvalues and then the `lowest` smallest, all descending. A graph with too
// few vertices for that counts as padded with isolated ones.
Vector spectrum_of(const Graph& graph, Index rank, Index lowest, Context& context);

}  // namespace graphmean
