#include "stats/group_moments.h"

#include <stdexcept>
#include <utility>

#include "support/dense.h"

namespace graphmean {
namespace {

// Of a unit vector's squared length, a share this small is rounding error.
constexpr double kNegligible = 1e-10;

Eigen::ArrayXd group_sizes(const Eigen::VectorXi& groups) {
  if (groups.size() == 0 || groups.minCoeff() < 0 || groups.maxCoeff() >= groups.size()) {
    throw std::invalid_argument("a group is out of range");
  }
  Eigen::ArrayXd sizes = Eigen::ArrayXd::Zero(groups.maxCoeff() + 1);
  for (Index i = 0; i < groups.size(); ++i) ++sizes[groups[i]];
  if (sizes.minCoeff() < 2) throw std::invalid_argument("a group has fewer than two members");
  return sizes;
}

}  // namespace

Grouping::Grouping(Eigen::VectorXi groups, const Matrix& covariates)
    : groups_(std::move(groups)),
      sizes_(group_sizes(groups_)),
      basis_(groups_.size(), 0),
      offsets_(sizes_.size(), 0) {
  if (covariates.cols() > 0) {
    const Matrix centres = means(covariates);
    const Matrix within = deviations(covariates, centres);
    const Eigenpairs axes = dense_eigenpairs(within.transpose() * within, true);
    const Index kept = (axes.values.array() > kNegligible).count();
    const Matrix to_basis = axes.vectors.leftCols(kept) *
                            axes.values.head(kept).cwiseSqrt().cwiseInverse().asDiagonal();
    basis_ = within * to_basis;
    offsets_ = centres * to_basis;
  }
  freedoms_ = 1 - basis_.array().square().rowwise().sum();
  for (Index i = 0; i < groups_.size(); ++i) freedoms_[i] -= 1 / sizes_[groups_[i]];
  freedoms_ = freedoms_.max(kNegligible);
}

Grouping::Fit Grouping::fit(const Matrix& rows) const {
  Fit fit{means(rows), {}};
  fit.residuals = deviations(rows, fit.means);
  const Matrix slopes = basis_.transpose() * fit.residuals;
  fit.means.noalias() -= offsets_ * slopes;
  fit.residuals.noalias() -= basis_ * slopes;
  return fit;
}

Grouping::Array Grouping::row_variances(const Fit& fit) const {
  Array squares = Array::Zero(groups_.size());
  for (Index j = 0; j < fit.residuals.cols(); ++j) squares += fit.residuals.col(j).array().square();
  return squares / freedoms_;
}

// Row i has weight [i in g] / size - basis_i . offset_g in the mean of group g. This expands the
// sum of the variances times the squared weights.
Grouping::Array Grouping::mean_variances(const Array& row_variances) const {
  const Matrix weighted = row_variances.matrix().asDiagonal() * basis_;
  const Matrix slope_terms = offsets_ * (basis_.transpose() * weighted) - 2 * means(weighted);
  return means(row_variances).array() / sizes_ +
         slope_terms.cwiseProduct(offsets_).rowwise().sum().array();
}

Matrix Grouping::means(const Matrix& rows) const {
  Matrix sums = Matrix::Zero(sizes_.size(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    for (Index j = 0; j < rows.cols(); ++j) sums(groups_[i], j) += rows(i, j);
  }
  return sums.array().colwise() / sizes_;
}

Matrix Grouping::deviations(const Matrix& rows, const Matrix& means) const {
  return Matrix::NullaryExpr(rows.rows(), rows.cols(),
                             [&](Index i, Index j) { return rows(i, j) - means(groups_[i], j); });
}

}  // namespace graphmean
