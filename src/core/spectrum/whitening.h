// Cholesky QR: an orthonormal basis from the Gram matrix of any other.
#pragma once

#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// The basis times `transform` is orthonormal if it is sound. If not, it is at least nearer to it.
struct Whitening {
  Matrix transform;
  bool sound = false;
};

// `epsilon` is the precision in which the Gram matrix was summed.
Whitening whitening_of(Matrix gram, double epsilon, Context& context);

}  // namespace graphmean
