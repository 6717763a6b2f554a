#include "stats/jackknife.h"

#include <Eigen/QR>

#include <algorithm>
#include <cmath>
#include <optional>

#include "support/parallel.h"

namespace graphmean {
namespace {

constexpr Index kPointsAtOnce = 128;

// With S the smoother's weights within a cluster, its residuals are (I - S) times those that it
// would have if it were left out.
struct LeftOut {
  Matrix residuals;
  Matrix blind;  // orthonormal weightings of the cluster about which its residuals say nothing
};

LeftOut leave_out(const Smoother& smoother, const Matrix& residuals, const std::vector<Index>& rows,
                  Context& context) {
  const Matrix own = select_rows(residuals, rows);
  const std::optional<LowRank> weights = smoother.weights_among(rows, context);
  if (!weights)
    return {Matrix::Zero(own.rows(), own.cols()), Matrix::Identity(own.rows(), own.rows())};
  // Woodbury's identity: (I - B C)^-1 = I + B (I - C B)^-1 C.
  const auto& [basis, coordinates] = *weights;
  const Index size = basis.cols();
  if (size == 0) return {own, basis};
  Matrix complement = Matrix::Identity(size, size) - coordinates * basis;
  // The last columns of Q span the null space. Adding their projector makes the matrix invertible.
  const Eigen::ColPivHouseholderQR<Matrix> qr(complement.transpose());
  const Index rank = (qr.matrixQR().diagonal().array().abs() > 1e-7).count();
  const Matrix null = Matrix(qr.householderQ()).rightCols(size - rank);
  complement += null * null.transpose();
  return {own + basis * complement.colPivHouseholderQr().solve(coordinates * own), basis * null};
}

}  // namespace

Uncertainty jackknife(const Smoother& smoother, const Matrix& points, const Matrix& residuals,
                      const std::vector<std::vector<Index>>& clusters, Context& context) {
  std::vector<LeftOut> left_out(clusters.size());
  parallel_for(context, clusters.size(), [&](std::size_t g) {
    left_out[g] = leave_out(smoother, residuals, clusters[g], context);
  });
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
                   const Matrix own = select_rows(weights.transpose(), clusters[g]).transpose();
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
