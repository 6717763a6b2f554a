// The extreme adjacency eigenvalues of any graph, with multiplicity.
#pragma once

#include "graph/graph.h"
#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// The error allowed in an eigenvalue, relative to the largest.
constexpr double kAccuracy = 2e-9;

struct Request {
  Index count = 1;       // accurate eigenvalues, at most one per vertex
  bool vectors = false;  // whether to give eigenvectors too
  Index guards = 0;      // up to this many further pairs, as rough as they come
  bool negated = false;  // whether these are the pairs of minus the adjacency matrix
  // Anything looser than the default is faster, and gives up the certainty that no value is missed.
  double accuracy = kAccuracy;
  // The vectors of a similar graph on the same vertices, guards included, which shorten the work.
  // Certainty needs a random start, so they serve only at a looser accuracy.
  const Matrix* start = nullptr;

  bool is_certain() const { return accuracy <= kAccuracy; }
};

// Throws NotConverged rather than return a short or doubtful result.
Eigenpairs top_eigenpairs(const Graph& graph, Request request, Context& context);

// The `rank` largest eigenvalues and then the `lowest` smallest, all descending. A graph with too
// few vertices for that counts as padded with isolated ones.
Vector spectrum_of(const Graph& graph, Index rank, Index lowest, Context& context);

}  // namespace graphmean
