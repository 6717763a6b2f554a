// The Ritz values of a Lanczos run that never reorthogonalises.
#pragma once

#include <vector>

#include "spectrum/tridiagonal.h"
#include "support/context.h"

namespace graphmean {

struct RitzValue {
  double value = 0;       // from above, and within a small share of the separation
  double separation = 0;  // from the nearest other Ritz value
};

// The `count` largest distinct Ritz values, or all if there are fewer. Values within a few times
// `resolution` of each other count as one.
//
// T gains copies of the eigenvalues that have converged, and ghosts on their way to becoming copies
// (Cullum and Willoughby 1985). Neither adds weight to the spectral measure of T at e1, and that is
// how they are told from true values.
//
// The search starts from the `brackets` that an earlier one left, and leaves its own. They only
// save time, since converged values are the same in every run and at every later step.
std::vector<RitzValue> top_ritz_values(const Tridiagonal& matrix, Index count, double resolution,
                                       std::vector<SturmPoint>& brackets, Context& context);

}  // namespace graphmean
