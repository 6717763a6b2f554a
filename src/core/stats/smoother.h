// Fréchet regression (Petersen and Müller 2019): each prediction is a weighted mean of the sample.
#pragma once

#include <optional>
#include <vector>

#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// The matrix basis * coordinates, where `basis` has few columns and they are orthonormal.
struct LowRank {
  Matrix basis;
  Matrix coordinates;
};

class Smoother {
 public:
  // With no bandwidths, least squares on a design `x` of full rank. With one for each column, local
  // linear regression with a Gaussian kernel. `prior` weighs the rows, as in lm().
  Smoother(Matrix x, Vector prior, Vector bandwidths);

  // A row of weights for each point, or of NaN where there is too little data nearby.
  Matrix weights(const Matrix& points) const;

  // The weights that these rows of the sample give each other, unless one has too little data.
  std::optional<LowRank> weights_among(const std::vector<Index>& rows, Context& context) const;

  // The weights of each point, applied to the rows of `y`.
  Matrix predict(const Matrix& points, const Matrix& y, Context& context) const;

  // Each row of `y` as a local fit predicts it from the other rows.
  Matrix predict_left_out(const Matrix& y, Context& context) const;

 private:
  bool local() const { return bandwidths_.size() > 0; }
  Vector local_weights(const Eigen::RowVectorXd& point, Index left_out) const;
  Matrix predict_locally(const Matrix& points, const Matrix& y, bool leave_out,
                         Context& context) const;

  Matrix x_;
  Vector prior_;
  Vector bandwidths_;
  Vector reach_;            // how far the weighted rows extend, in bandwidths
  Matrix to_coefficients_;  // (X'WX)^-1 X'W
};

// The bandwidths with the least leave-one-out error, and none below its entry in `least`.
Vector cross_validate(const Matrix& x, const Vector& prior, const Matrix& y, const Vector& least,
                      Context& context);

}  // namespace graphmean
