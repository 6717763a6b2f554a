#include "support/dense.h"

#include <Eigen/Eigenvalues>

#include "support/accuracy.h"

namespace graphmean {

Eigenpairs dense_eigenpairs(const Matrix& symmetric, bool vectors) {
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(
      symmetric, vectors ? Eigen::ComputeEigenvectors : Eigen::EigenvaluesOnly);
  if (solver.info() != Eigen::Success) throw NotConverged();
  if (!vectors) return {solver.eigenvalues().reverse(), {}};
  return {solver.eigenvalues().reverse(), solver.eigenvectors().rowwise().reverse()};
}

}  // namespace graphmean
