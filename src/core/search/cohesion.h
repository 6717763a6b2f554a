// The likeness term that keeps components from joining or splitting.
#pragma once

#include <memory>
#include <vector>

#include "search/likeness.h"

namespace graphmean {

// `sizes` are those of the components wanted, descending.
std::unique_ptr<Term> cohesion_term(const Graph& graph, const std::vector<Vertex>& sizes,
                                    Random& random);

}  // namespace graphmean
