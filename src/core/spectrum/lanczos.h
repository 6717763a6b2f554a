// The eigensolver for all but small and thread-like graphs.
#pragma once

#include "graph/graph.h"
#include "spectrum/spectrum.h"
#include "support/context.h"

namespace graphmean {

// The top eigenpairs of a connected graph, by two Lanczos runs from independent random vectors.
//
// One run sees a single copy of each eigenvalue, namely the projection of its start on the
// eigenspace. So the two runs converge to the same vector if the eigenvalue is simple and, almost
// surely, to different ones if it is repeated. Only then are vectors formed and deflated.
Eigenpairs lanczos_eigenpairs(const Graph& graph, Request request, Context& context);

}  // namespace graphmean
