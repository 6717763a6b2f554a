// Moves a weighted graph's spectrum to a target by scaling its weights.
#pragma once

#include "search/goal.h"
#include "support/context.h"

namespace graphmean {

// Keeps the edges and their signs. The result is never farther from the target than the start.
// With `holds_strengths`, it first goes as far as it can without changing those.
Graph reweight(const Graph& start, const Goal& goal, bool holds_strengths, Context& context);

}  // namespace graphmean
