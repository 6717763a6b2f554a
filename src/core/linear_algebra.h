// The Eigen types that the core shares.
#pragma once

#include <Eigen/Core>

namespace graphmean {

using Index = Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

// Eigenvalues in descending order. `vectors` has a unit column for each, or is empty.
struct Eigenpairs {
  Vector values;
  Matrix vectors;
};

}  // namespace graphmean
