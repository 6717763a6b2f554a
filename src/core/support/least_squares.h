// Nonlinear least squares within a box, which Eigen's own minimiser does not offer.
#pragma once

#include <functional>

#include "support/linear_algebra.h"

namespace graphmean {

struct Linearised {
  Vector residual;
  Matrix jacobian;
};

struct Minimum {
  Vector point;
  double norm;  // of the residual there
};

// Levenberg-Marquardt on [0, 1]^d, for coordinates of similar scale. Stops at `tolerance`, or once
// progress is slight.
Minimum minimise_in_unit_box(const std::function<Linearised(const Vector&)>& linearise,
                             Vector start, double tolerance);

}  // namespace graphmean
