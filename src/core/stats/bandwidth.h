// The bandwidths of a local fit, by cross-validation.
#pragma once

#include "stats/clusters.h"
#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// The bandwidths that best predict each cluster from the others, none below its entry in `least`.
// There is a row for each column of `y`, and a last one for all the columns together.
Matrix cross_validate(const Matrix& x, const Vector& sample_weights, const Matrix& y,
                      const Clusters& clusters, const Vector& least, Context& context);

}  // namespace graphmean
