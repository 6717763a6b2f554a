// Makes a drawn graph connected.
#pragma once

#include "graph/graph.h"
#include "support/random.h"

namespace graphmean {

// Crosses an edge on a cycle with an edge of each stray piece, which keeps the degrees. Adds an
// edge only where there is no cycle left to open, or the piece is a single vertex.
void connect(EdgeList& graph, Random& random);

}  // namespace graphmean
