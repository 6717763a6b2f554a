// The means and variances of groups, as in an analysis of covariance.
#pragma once

#include "support/linear_algebra.h"

namespace graphmean {

class Grouping {
 public:
  using Array = Eigen::ArrayXd;

  struct Fit {
    Matrix means;  // a row per group, at the sample's mean covariates
    Matrix residuals;
  };

  // `covariates` has centred, orthonormal columns.
  Grouping(Eigen::VectorXi groups, const Matrix& covariates);

  Fit fit(const Matrix& rows) const;

  // Each row's squared residual over one minus its leverage, which estimates its variance.
  Array row_variances(const Fit& fit) const;

  // The variance of each group's mean, when the rows have these variances.
  Array mean_variances(const Array& row_variances) const;

  // A row per group, of its members' plain means; and each row less its group's.
  Matrix means(const Matrix& rows) const;
  Matrix deviations(const Matrix& rows, const Matrix& means) const;

  const Array& sizes() const { return sizes_; }

 private:
  Eigen::VectorXi groups_;
  Array sizes_;
  Matrix basis_;    // orthonormal, for the covariates' variation within groups
  Matrix offsets_;  // the groups' mean covariates, in that basis
  Array freedoms_;  // one minus each row's leverage
};

}  // namespace graphmean
