#include "stats/smoother.h"

#include <cmath>

namespace graphmean {

Matrix Smoother::predict(const Matrix& points, const Matrix& y, Context& context) const {
  Matrix predicted = Matrix::Constant(points.rows(), y.cols(), NAN);
  const auto visit = [&](const Patch& patch) {
    Matrix sums(patch.basis.cols(), y.cols());
    for (Index j = 0; j < y.cols(); ++j)
      sums.col(j) = patch.basis.transpose() * select_rows(y.col(j), patch.rows).col(0);
    place_rows(patch.loadings.transpose() * sums, patch.points, predicted);
  };
  each_patch(points, visit, context);
  return predicted;
}

Matrix Smoother::weights(const Matrix& points, Index size, Context& context) const {
  Matrix weights = Matrix::Constant(size, points.rows(), NAN);
  const auto visit = [&](const Patch& patch) {
    for (Index i = 0; i < patch.loadings.cols(); ++i) {
      if (!patch.loadings.col(i).allFinite()) continue;
      Matrix own = Matrix::Zero(size, 1);
      place_rows(patch.basis * patch.loadings.col(i), patch.rows, own);
      weights.col(patch.points[i]) = own;
    }
  };
  each_patch(points, visit, context);
  return weights.transpose();
}

}  // namespace graphmean
