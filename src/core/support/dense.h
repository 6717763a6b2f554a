// The eigensolver for small symmetric matrices.
#pragma once

#include "support/linear_algebra.h"

namespace graphmean {

// All eigenvalues, and the eigenvectors if asked.
Eigenpairs dense_eigenpairs(const Matrix& symmetric, bool vectors);

}  // namespace graphmean
