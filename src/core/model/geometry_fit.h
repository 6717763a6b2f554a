// The draw from a degree model whose clustering and spectrum are nearest to those wanted.
#pragma once

#include "model/degree_model.h"
#include "spectrum/target.h"

namespace graphmean {

// Tries a few geometries. `clustering` is NaN if it is not known.
Graph fitted_draw(const DegreeModel& model, double clustering, const Target& target, Random& random,
                  Context& context);

}  // namespace graphmean
