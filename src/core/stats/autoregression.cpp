#include "stats/autoregression.h"

#include <algorithm>
#include <cmath>

#include "stats/resampling.h"

namespace graphmean {

// The Levinson-Durbin recursion.
Autoregression::Autoregression(const Matrix& series, Index order)
    : coefficients_(Matrix::Zero(order, series.cols())), variances_(series.cols()) {
  const Index length = series.rows();
  Vector products(order + 1);
  for (Index j = 0; j < series.cols(); ++j) {
    for (Index lag = 0; lag <= order; ++lag) {
      products[lag] = series.col(j).head(length - lag).dot(series.col(j).tail(length - lag));
    }
    auto phi = coefficients_.col(j);
    double error = products[0];
    for (Index p = 0; p < order && error > 0; ++p) {
      phi[p] = (products[p + 1] - phi.head(p).dot(products.segment(1, p).reverse())) / error;
      phi.head(p) -= (phi[p] * phi.head(p).reverse()).eval();
      error *= 1 - phi[p] * phi[p];
    }
    variances_[j] = error / static_cast<double>(length);
  }
}

Index Autoregression::choose_order(const Matrix& series) {
  const auto length = static_cast<double>(series.rows());
  const Eigen::ArrayXd importance = series.colwise().squaredNorm();
  Index best = 1;
  double least = HUGE_VAL;
  for (Index order = 1; order <= static_cast<Index>(std::cbrt(length)); ++order) {
    const Eigen::ArrayXd logs = (Autoregression(series, order).variances_.array() + 1e-300).log();
    const double criterion = length * (importance * logs).sum() / importance.sum() +
                             static_cast<double>(order) * std::log(length);
    if (criterion < least) {
      least = criterion;
      best = order;
    }
  }
  return best;
}

double Autoregression::long_run_variance() const {
  const Eigen::ArrayXd persistence = coefficients_.colwise().sum();
  return (variances_.array() / (1 - persistence).square()).sum();
}

Matrix Autoregression::innovations(const Matrix& series) const {
  const Index order = coefficients_.rows();
  const Index length = series.rows() - order;
  Matrix innovations = series.bottomRows(length);
  for (Index lag = 1; lag <= order; ++lag) {
    innovations -= series.middleRows(order - lag, length) * coefficients_.row(lag - 1).asDiagonal();
  }
  return centred(innovations);
}

Matrix Autoregression::simulate(const Matrix& innovations, Index length, Random& random) const {
  constexpr Index kBurnIn = 50;
  Matrix series(kBurnIn + length, innovations.cols());
  for (Index t = 0; t < series.rows(); ++t) {
    series.row(t) = innovations.row(random.below(innovations.rows()));
    for (Index lag = 1; lag <= std::min(t, coefficients_.rows()); ++lag) {
      series.row(t) += coefficients_.row(lag - 1).cwiseProduct(series.row(t - lag));
    }
  }
  return series.bottomRows(length);
}

}  // namespace graphmean
