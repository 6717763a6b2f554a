// Moves an unweighted graph's spectrum to a target by adding and removing edges: the schedule.
#pragma once

#include "search/goal.h"
#include "search/likeness.h"
#include "search/moves.h"
#include "support/context.h"
#include "support/random.h"

namespace graphmean {

// The nearest graph found, which is never farther from the target than the start.
Graph refine(Graph start, const Goal& goal, const Likeness& likeness, Repertoire repertoire,
             Random& random, Context& context);

}  // namespace graphmean
