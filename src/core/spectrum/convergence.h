// When Ritz values can be trusted to be the top eigenvalues, with multiplicity.
#pragma once

#include "spectrum/spectrum.h"
#include "support/linear_algebra.h"

namespace graphmean {

// A block has at least this many vectors beyond those wanted.
constexpr Index kWitnesses = 3;

struct Ritz {
  Vector values;     // descending; each is at most the eigenvalue of its rank
  Vector residuals;  // |A x - value x|
};

// How many times too large the residual of each of the first pairs is. The request is met when none
// exceeds 1. `gains` holds the logarithm of how far the filters have amplified each value.
Vector excess_of(const Ritz& ritz, const Vector& gains, const Request& request, Index vertices);

}  // namespace graphmean
