// An autoregression for each column of a series.
#pragma once

#include "support/linear_algebra.h"
#include "support/random.h"

namespace graphmean {

class Autoregression {
 public:
  // By the Yule-Walker equations, whose solution is always stationary. The columns have mean zero.
  Autoregression(const Matrix& series, Index order);

  // The order, of one or more, with the least Bayesian information criterion.
  static Index choose_order(const Matrix& series);

  // The length of the series times the variance of its mean, summed over the columns.
  double long_run_variance() const;

  // A series like the fitted one, driven by rows drawn from its innovations.
  Matrix simulate(const Matrix& innovations, Index length, Random& random) const;
  Matrix innovations(const Matrix& series) const;

 private:
  Matrix coefficients_;  // a row per lag
  Vector variances_;     // of the innovations
};

}  // namespace graphmean
