#include "jackknife.h"

#include <Eigen/QR>

#include <algorithm>
#include <cmath>

#include "parallel.h"

namespace graphmean {
namespace {

constexpr Index kPointsAtOnce = 128;

// With S the smoother's weights within a cluster, its residuals are (I - S) times those that it
// would have if it were left out.
struct LeftOut {
  Matrix residuals;
  Matrix blind;  // orthonormal weightings of the cluster about which its residuals say nothing
};

LeftOut leave_out(const Smoother& smoother, const Matrix& residuals,
                  const std::vector<Index>& rows) {
  const auto size = static_cast<Index>(rows.size());
  Matrix complement = Matrix::Identity(size, size);
  Matrix own(size, residuals.cols());
  for (Index i = 0; i < size; ++i) {
    const Matrix weights = smoother.weights(smoother.x().row(rows[i]));
    for (Index j = 0; j < size; ++j) complement(i, j) -= weights(0, rows[j]);
    own.row(i) = residuals.row(rows[i]);
  }
  if (!complement.allFinite())
    return {Matrix::Zero(size, own.cols()), Matrix::Identity(size, size)};
  // The last columns of Q span the null space of I - S. Adding their projector makes it invertible.
  const Eigen::ColPivHouseholderQR<Matrix> qr(complement.transpose());
  const Index rank = (qr.matrixQR().diagonal().array().abs() > 1e-7).count();
  const Matrix blind = Matrix(qr.householderQ()).rightCols(size - rank);
  complement += blind * blind.transpose();
  return {complement.colPivHouseholderQr().solve(own), blind};
}

}  // namespace

Uncertainty jackknife(const Smoother& smoother, const Matrix& points, const Matrix& residuals,
                      const std::vector<std::vector<Index>>& clusters, Context& context) {
  std::vector<LeftOut> left_out(clusters.size());
  parallel_for(context, clusters.size(),
               [&](std::size_t g) { left_out[g] = leave_out(smoother, residuals, clusters[g]); });
  const auto count = static_cast<double>(clusters.size());
  Uncertainty result{Matrix(points.rows(), residuals.cols()), Vector(points.rows())};
  parallel_for(context, (points.rows() + kPointsAtOnce - 1) / kPointsAtOnce,
               [&](std::size_t batch) {
                 const Index first = static_cast<Index>(batch) * kPointsAtOnce;
                 const Index size = std::min(kPointsAtOnce, points.rows() - first);
                 const Matrix weights = smoother.weights(points.middleRows(first, size));
                 const Eigen::ArrayXd total = weights.rowwise().squaredNorm();
                 Matrix variance = Matrix::Zero(size, residuals.cols());
                 Eigen::ArrayXd concentration = Eigen::ArrayXd::Zero(size);
                 Eigen::ArrayXd unseen = Eigen::ArrayXd::Zero(size);
                 for (std::size_t g = 0; g < clusters.size(); ++g) {
                   Matrix own(size, clusters[g].size());
                   for (Index j = 0; j < own.cols(); ++j) own.col(j) = weights.col(clusters[g][j]);
                   variance += (own * left_out[g].residuals).cwiseAbs2();
                   concentration += (own.rowwise().squaredNorm().array() / total).square();
                   unseen += (own * left_out[g].blind).rowwise().squaredNorm().array();
                 }
                 const Vector factor =
                     (unseen > 1e-8 * total).select(NAN, Vector::Constant(size, 1 - 1 / count));
                 result.standard_errors.middleRows(first, size) =
                     (factor.asDiagonal() * variance).cwiseSqrt();
                 result.freedom.segment(first, size) = (concentration.inverse() - 1).max(1);
               });
  return result;
}

}  // namespace graphmean
