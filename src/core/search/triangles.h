// The likeness term that holds a graph's clustering.
#pragma once

#include <memory>

#include "search/likeness.h"

namespace graphmean {

std::unique_ptr<Term> triangle_term(const Graph& graph, double wanted_clustering);

}  // namespace graphmean
