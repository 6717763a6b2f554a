// The Eigen types that the core shares.
#pragma once

#include <Eigen/Core>

#include <vector>

namespace graphmean {

using Index = Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

// Eigenvalues in descending order. `vectors` has a unit column for each, or is empty.
struct Eigenpairs {
  Vector values;
  Matrix vectors;
};

// Eigen has this only from version 3.4.
template <class Derived>
Matrix select_rows(const Eigen::MatrixBase<Derived>& from, const std::vector<Index>& rows) {
  Matrix selected(rows.size(), from.cols());
  for (Index i = 0; i < selected.rows(); ++i) selected.row(i) = from.row(rows[i]);
  return selected;
}

}  // namespace graphmean
