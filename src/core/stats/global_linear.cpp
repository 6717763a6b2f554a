#include "stats/global_linear.h"

#include <Eigen/QR>

#include <cmath>
#include <utility>

#include "support/dense.h"

namespace graphmean {
namespace {

constexpr double kFullLeverage = 1 - 1e-7;  // 1, but for rounding

}  // namespace

GlobalLinear::GlobalLinear(const Matrix& x, const Vector& sample_weights)
    : root_((sample_weights / sample_weights.mean()).cwiseSqrt()) {
  const Eigen::HouseholderQR<Matrix> qr(root_.asDiagonal() * x);
  q_ = qr.householderQ() * Matrix::Identity(x.rows(), x.cols());
  r_ = qr.matrixQR().topRows(x.cols());
}

void GlobalLinear::each_patch(const Matrix& points, const Visit& visit,
                              Context& /*context*/) const {
  visit({all_rows(points.rows()), all_rows(q_.rows()), root_.asDiagonal() * q_,
         r_.triangularView<Eigen::Upper>().transpose().solve(points.transpose())});
}

LeftOut GlobalLinear::left_out(const Matrix& y, const Clusters& clusters, Context& context) const {
  Matrix residuals = root_.asDiagonal() * y;
  residuals -= q_ * (q_.transpose() * residuals);
  const LeftOut weighted = undo_leverage(q_, std::move(residuals), clusters, 1, context);
  const Vector inverse = root_.cwiseInverse();
  return {inverse.asDiagonal() * weighted.residuals, inverse.asDiagonal() * weighted.blind};
}

Eigenpairs leverages(const Matrix& own) {
  if (own.rows() == 1) return {Vector::Constant(1, own.squaredNorm()), Matrix::Ones(1, 1)};
  if (own.rows() <= own.cols()) return dense_eigenpairs(own * own.transpose(), true);
  Eigenpairs pairs = dense_eigenpairs(own.transpose() * own, true);
  pairs.vectors = own * pairs.vectors;
  for (Index j = 0; j < own.cols(); ++j) pairs.vectors.col(j).normalize();
  return pairs;
}

LeftOut undo_leverage(const Matrix& basis, Matrix rows, const Clusters& clusters, double power,
                      Context& context) {
  Matrix blind(rows.rows(), 0);
  for (Index cluster = 0; cluster < clusters.count() && basis.cols() > 0; ++cluster) {
    context.checkpoint();
    const std::vector<Index> members = clusters.members(cluster);
    const auto [leverage, directions] = leverages(select_rows(basis, members));
    Matrix own = select_rows(rows, members);
    const Index full = (leverage.array() > kFullLeverage).count();  // these come first
    for (Index j = 0; j < leverage.size(); ++j) {
      const double factor = j < full ? 0 : std::pow(1 - leverage[j], -power);
      for (Index c = 0; c < own.cols(); ++c)
        own.col(c) += (factor - 1) * directions.col(j).dot(own.col(c)) * directions.col(j);
    }
    place_rows(directions.leftCols(full), members, blind);
    place_rows(own, members, rows);
  }
  return {std::move(rows), std::move(blind)};
}

}  // namespace graphmean
