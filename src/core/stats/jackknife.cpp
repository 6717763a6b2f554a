#include "stats/jackknife.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace graphmean {
namespace {

// Clusters that cannot reach this share of any prediction's variance are taken to have equal
// shares. That leaves few to go through for each point, and moves a 95% interval by under 0.3%.
constexpr double kSmallShare = 1.0 / 500;

// The squared length of matrix * column, for each column.
Vector squared_lengths(const Matrix& matrix, const Matrix& columns) {
  if (std::min(matrix.rows(), columns.cols()) <= matrix.cols())
    return (matrix * columns).colwise().squaredNorm();
  const Matrix gram = matrix.transpose() * matrix;
  return columns.cwiseProduct(gram * columns).colwise().sum().cwiseAbs();
}

// For each point and column of `values`, the sum over clusters of their squared weighted sums.
Matrix squared_changes(const Patch& patch, const Clusters& clusters, const Matrix& values,
                       Context& context) {
  const Matrix own = select_rows(values, patch.rows);
  Matrix squares(patch.loadings.cols(), own.cols());
  for (Index j = 0; j < own.cols(); ++j) {
    context.checkpoint();
    const Matrix changes = clusters.sums(own.col(j).asDiagonal() * patch.basis);
    squares.col(j) = squared_lengths(changes, patch.loadings);
  }
  return squares;
}

// The sum of the clusters' squared shares in each point's `total` of squared weights.
Eigen::ArrayXd concentration(const Patch& patch, const Clusters& clusters,
                             const Eigen::ArrayXd& total, Context& context) {
  const Matrix gram = patch.basis.transpose() * patch.basis;
  const Matrix dual = gram.ldlt().solve(patch.basis.transpose());
  const Vector largest_share =
      clusters.sums(patch.basis.cwiseProduct(dual.transpose()).rowwise().sum());
  Eigen::ArrayXd squares = Eigen::ArrayXd::Zero(total.size());
  Eigen::ArrayXd rest = Eigen::ArrayXd::Ones(total.size());
  double small = 0;
  for (Index cluster = 0; cluster < clusters.count(); ++cluster) {
    if (largest_share[cluster] < kSmallShare) {
      ++small;
      continue;
    }
    context.checkpoint();
    const Matrix own = select_rows(patch.basis, clusters.members(cluster));
    const Eigen::ArrayXd share = squared_lengths(own, patch.loadings).array() / total;
    squares += share.square();
    rest -= share;
  }
  return squares + rest.square() / std::max(small, 1.0);
}

}  // namespace

Uncertainty jackknife(const Smoother& smoother, const Matrix& points, const Matrix& y,
                      const Clusters& clusters, Context& context) {
  const LeftOut left_out = smoother.left_out(y, clusters, context);
  Matrix errors = Matrix::Constant(points.rows(), y.cols(), NAN);
  Matrix freedom = Matrix::Constant(points.rows(), 1, NAN);
  const double correction = 1 - 1 / static_cast<double>(clusters.count());
  const auto visit = [&](const Patch& patch) {
    const Clusters own = clusters.among(patch.rows);
    const Eigen::ArrayXd total = squared_lengths(patch.basis, patch.loadings);
    const Eigen::ArrayXd unseen =
        squared_changes(patch, own, left_out.blind, context).rowwise().sum();
    const Vector factor =
        (unseen > kLargestUnseen * total).select(NAN, Vector::Constant(total.size(), correction));
    const Matrix squares = squared_changes(patch, own, left_out.residuals, context);
    place_rows((factor.asDiagonal() * squares).cwiseSqrt(), patch.points, errors);
    const Eigen::ArrayXd effective_count = concentration(patch, own, total, context).inverse();
    place_rows((effective_count - 1).max(1).matrix(), patch.points, freedom);
  };
  if (clusters.count() > 1) smoother.each_patch(points, visit, context);
  return {errors, freedom};
}

}  // namespace graphmean
