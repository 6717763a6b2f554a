// The eigensolver for all but small graphs.
#pragma once

#include <optional>

#include "graph/graph.h"
#include "spectrum/spectrum.h"
#include "support/context.h"

namespace graphmean {

// The top eigenpairs of a graph, by Chebyshev-filtered subspace iteration (Rutishauser
// 1970). The filters run in single precision, and the last Rayleigh-Ritz step in
// double, which gives the values twice the digits of the vectors.
//
// Where that is slow, inverse iteration takes over if a factorisation is cheap, and otherwise a
// wider block. Gives nothing once the block is so wide that a dense solver is better.
std::optional<Eigenpairs> iterated_eigenpairs(const Graph& graph, const Request& request,
                                              Context& context);

}  // namespace graphmean
