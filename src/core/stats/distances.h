// Euclidean distances between spectra.
#pragma once

#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// Writes the distances from the rows of `x` to each row of `y` in turn. With `lower`, `y` is `x`,
// and only those below the diagonal are written, as in R's "dist".
void write_distances(const Matrix& x, const Matrix& y, bool lower, double* out, Context& context);

}  // namespace graphmean
