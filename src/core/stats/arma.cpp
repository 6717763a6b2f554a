#include "stats/arma.h"

#include <algorithm>
#include <cmath>

namespace graphmean {
namespace {

// The most rows over which errors may persist. A level that wanders for longer, in a series too
// short to see it return, is what anyone would call a change.
double longest_memory(double length) {
  constexpr double kRows = 15;  // leaves room for an autocorrelation of 0.9 in any series
  constexpr double kShare = 0.1;
  return std::min(length, std::max(kRows, kShare * length));
}

// The variance of what the unseen past predicts for the first value, over the variance of e.
template <class Number>
Number start_variance(const Number& phi, const Number& theta) {
  return (phi - theta) * (phi - theta) / (1 - phi * phi);
}

// The Kalman filter. Given a value's prediction and deviation, `step` returns its error.
template <class Step>
void filter(const Arma& model, Index length, Step step) {
  constexpr double kSettled = 1e-9;  // stops the excess before it reaches the slow subnormals
  double excess = start_variance(model.phi, model.theta);
  double prediction = 0;
  Index t = 0;
  for (; t < length && excess > kSettled; ++t) {
    const double error = step(t, prediction, std::sqrt(1 + excess));
    prediction = model.phi * (prediction + error) - model.theta * error / (1 + excess);
    excess *= model.theta * model.theta / (1 + excess);
  }
  for (; t < length; ++t) {
    prediction = model.phi * prediction + (model.phi - model.theta) * step(t, prediction, 1.0);
  }
}

}  // namespace

// An autoregression's estimate is too low by (1 + 3 phi) / length (Kendall 1954), which is nearly
// 4 phi / length where it matters. Noise on top of the drift dilutes that.
Arma Arma::unbiased(Index length) const {
  const auto rows = static_cast<double>(length);
  const double bias = 4 * std::max(phi - theta, 0.0) / (1 - theta) / rows;
  // Short series may pass the limit of the fit a little, since it holds their estimates down.
  const double limit = std::min(1 - 1 / longest_memory(rows) + 1 / rows, 1 - 1 / rows);
  return {std::min(phi + bias, limit), theta};
}

Vector Arma::innovations(const Vector& series) const {
  Vector innovations(series.size());
  filter(*this, series.size(), [&](Index t, double prediction, double deviation) {
    innovations[t] = (series[t] - prediction) / deviation;
    return series[t] - prediction;
  });
  return innovations;
}

Vector Arma::series(const Vector& innovations) const {
  Vector series(innovations.size());
  filter(*this, series.size(), [&](Index t, double prediction, double deviation) {
    series[t] = prediction + deviation * innovations[t];
    return deviation * innovations[t];
  });
  return series;
}

ArmaFit fit_independent(const Eigen::Ref<const Vector>& series, double noise) {
  const auto length = static_cast<double>(series.size());
  return {{}, length * std::log(std::max(series.squaredNorm(), length * noise))};
}

// A negative theta suits overlapping windows. The positive ones smooth over ever longer spans,
// which stay well short of the series and of the longest memory.
ArmaFitter::ArmaFitter(Index length) {
  const auto rows = static_cast<double>(length);
  const double longest = std::clamp(rows / 5, 4.0, 0.8 * longest_memory(rows));
  thetas_[0] = -0.5;
  for (Index i = 1; i < thetas_.size(); ++i) {
    thetas_[i] = 1 - std::pow(longest, -static_cast<double>(i - 1) / (thetas_.size() - 2));
  }
  decays_ = thetas_.pow(rows - 1);
  decays_ = (decays_.abs() < 1e-30).select(0, decays_);
}

// With u[t] = x[t] + theta u[t - 1], the errors are u[t] - phi u[t - 1] - theta^t s, where s is
// what the past predicts for x[0]. Least squares gives phi, and integrating s out gives the exact
// likelihood, both from a few sums over u.
ArmaFit ArmaFitter::fit(const Eigen::Ref<const Vector>& series, double noise) const {
  const Index size = series.size();
  const auto length = static_cast<double>(size);
  ArmaFit best = fit_independent(series, noise);
  if (series.squaredNorm() <= length * noise) return best;
  Lanes u = Lanes::Zero(), squares = u, products = u, discounted = u;
  for (Index t = 0; t < size; ++t) {
    const Lanes next = series[t] + thetas_ * u;
    products += next * u;
    squares += next * next;
    u = next;
  }
  for (Index t = size - 1; t >= 0; --t) discounted = series[t] + thetas_ * discounted;
  const Lanes theta2 = thetas_.square();
  const Lanes early = (discounted - theta2 * decays_ * u) / (1 - theta2);  // sum of theta^t u[t]
  const Lanes lagged = (squares - u.square()).max(length * noise);
  const double limit = 1 - 1 / longest_memory(length);
  // Below theta, phi would describe noise that has been differenced, which is how the residuals
  // of any fitted mean look.
  const Lanes phi = (products / lagged).min(limit).max((thetas_ == 0).select(-limit, thetas_));
  const Lanes start = start_variance(phi, thetas_);
  const Lanes inflation = 1 + start * (1 - theta2 * decays_.square()) / (1 - theta2);
  const Lanes overlap = early - phi * thetas_ * (early - decays_ * u);
  const Lanes errors =
      squares - phi * (2 * products - phi * lagged) - start * overlap.square() / inflation;
  for (Index i = 0; i < thetas_.size(); ++i) {
    const double deviance =
        length * std::log(std::max(errors[i], length * noise)) + std::log(inflation[i]);
    if (deviance < best.deviance) best = {{phi[i], thetas_[i]}, deviance};
  }
  return best;
}

}  // namespace graphmean
