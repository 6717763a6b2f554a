// Edge weights with a sample's distribution and strengths, arranged to come near a spectrum.
#pragma once

#include "graph/graph.h"
#include "graph/traits.h"
#include "spectrum/target.h"
#include "support/context.h"
#include "support/random.h"

namespace graphmean {

// Each vertex's sum of absolute weights.
Eigen::ArrayXd strengths_of(const EdgeList& list);

// Scales the weights towards these strengths, by a few of Sinkhorn's sweeps.
void balance(EdgeList& list, const Eigen::ArrayXd& strengths);

Graph with_drawn_weights(const Graph& graph, const Traits& traits, const Target& target,
                         Random& random, Context& context);

}  // namespace graphmean
