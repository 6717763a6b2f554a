// The eigensolver for dense symmetric matrices.
#pragma once

#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// All eigenvalues, and the eigenvectors if asked. Reads the lower triangle alone. A large problem
// needs a context, through which it can be stopped.
Eigenpairs dense_eigenpairs(const Matrix& symmetric, bool vectors, Context* context = nullptr);

}  // namespace graphmean
