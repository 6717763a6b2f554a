#include "stats/series.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <Eigen/QR>

#include "stats/resampling.h"
#include "support/dense.h"

namespace graphmean {
namespace {

// Each factor costs every later column a degree of freedom, and a pass over the series.
constexpr Index kRowsPerFactor = 10;
constexpr Index kMostFactors = 6;

// What a shape pays beyond its parameters, in units of the log of the length. The bootstrap holds
// the size whatever these are. They share the power out: a further step, a bend or a ramp can
// follow a drift so closely that, at a lower price, it would set the critical value for the simpler
// shapes.
constexpr double kFirstStepPenalty = 0.75;
constexpr double kFurtherStepPenalty = 2;
constexpr double kBendPenalty = 0.5;
constexpr double kRampPenalty = 2;

}  // namespace

Series::Series(const Matrix& spectra, const Matrix& covariates, bool dependent, Index shortest)
    : columns_(spectra.rows(), covariates.cols() + spectra.cols()),
      eigenvalues_(spectra.cols()),
      noise_(noise_variance(spectra)),
      dependent_(dependent),
      shortest_(shortest),
      fitter_(spectra.rows()) {
  constexpr Index kLeastRows = 8;
  if (spectra.rows() < std::max(kLeastRows, 2 * shortest) || shortest < 1 || spectra.cols() == 0 ||
      covariates.rows() != spectra.rows()) {
    throw std::invalid_argument("the series has the wrong size");
  }
  // On the scale of the spectra, one floor serves every column.
  columns_.leftCols(covariates.cols()) = covariates * spectra.norm();
  const Matrix values = centred(spectra);
  factors_ = count_factors(values);
  set_values(values);
}

// By the Bayesian information criterion. The best step is taken out first, since a change in
// several independent eigenvalues would pass for a factor.
Index Series::count_factors(const Matrix& values) const {
  Series trial = with(values);
  const Shape step{trial.search(trial.fit({})).with_more(1)};
  const Matrix residuals = without_mean(values, step);
  const Index length = values.rows();
  Vector criteria(1 + std::min({eigenvalues_ - 1, 1 + length / kRowsPerFactor, kMostFactors}));
  Index loadings = 0;
  for (Index count = 0; count < criteria.size(); loadings += eigenvalues_ - ++count) {
    trial.factors_ = count;
    trial.set_values(residuals);
    criteria[count] = static_cast<double>(loadings) * std::log(length);
    for (const ArmaFit& error : trial.fit(step).errors) criteria[count] += error.deviance;
  }
  Index best = 0;
  criteria.minCoeff(&best);
  return best;
}

// Reflections take the first columns to the principal axes, and move the others little.
void Series::set_values(const Matrix& values) {
  columns_.rightCols(eigenvalues_) = values;
  if (factors_ == 0) return;
  const Matrix residuals = regressed({}, columns_.cols() - eigenvalues_).residuals;
  const Matrix axes = dense_eigenpairs(residuals.transpose() * residuals, true).vectors;
  const Matrix rotation = axes.leftCols(factors_).householderQr().householderQ();
  columns_.rightCols(eigenvalues_) = values * rotation;
}

Series Series::with(const Matrix& values) const {
  Series other = *this;
  other.set_values(values);
  return other;
}

// Modified Gram-Schmidt on the residuals, with the same steps applied to the values. Its slopes
// are too rough for a column that drifts, and would leak a noisy predictor into it. A second sweep
// corrects them on prewhitened columns (Cochrane and Orcutt 1949).
SeriesFit Series::regressed(Shape shape, Index predictors) const {
  Matrix values = columns_, residuals = without_mean(columns_, shape);
  const Index pairs = residuals.rows() - 1;
  const auto now = [&](Index j) { return residuals.col(j).tail(pairs); };
  const auto before = [&](Index j) { return residuals.col(j).head(pairs); };
  const auto sweep = [&](Index j, double rho) {
    const auto product = [&](Index a, Index b) {
      return (now(a) - rho * before(a)).dot(now(b) - rho * before(b)) +
             (1 - rho * rho) * residuals(0, a) * residuals(0, b);
    };
    for (Index i = 0; i < std::min(j, predictors); ++i) {
      const double squares = product(i, i);
      const double slope = squares > least_squares() ? product(i, j) / squares : 0;
      residuals.col(j) -= slope * residuals.col(i);
      values.col(j) -= slope * values.col(i);
    }
  };
  for (Index j = 1; j < residuals.cols(); ++j) sweep(j, 0);
  for (Index j = residuals.cols() - eigenvalues_; dependent_ && j < residuals.cols(); ++j) {
    const double lagged = now(j).dot(before(j));
    if (lagged > least_squares()) sweep(j, lagged / residuals.col(j).squaredNorm());
  }
  return {std::move(shape), values.rightCols(eigenvalues_), residuals.rightCols(eigenvalues_), {}};
}

SeriesFit Series::fit(Shape shape) const {
  SeriesFit fit = regressed(std::move(shape), columns_.cols() - eigenvalues_ + factors_);
  for (Index j = 0; j < eigenvalues_; ++j) {
    const auto column = fit.residuals.col(j);
    fit.errors.push_back(dependent_ ? fitter_.fit(column, noise_)
                                    : fit_independent(column, noise_));
  }
  return fit;
}

Vector Series::squares(const SeriesFit& fit) const {
  return fit.residuals.colwise().squaredNorm().cwiseMax(least_squares());
}

CutSearch Series::search(const SeriesFit& fit) const {
  return {fit.values, fit.shape.cuts, squares(fit), shortest_};
}

std::vector<Trend> Series::trends(const SeriesFit& constant) const {
  const Index last = columns_.rows() - 1;
  return {{1, 0, last}, {2, 0, last}, best_ramp(constant.residuals, squares(constant))};
}

double evidence(const SeriesFit& fit, const SeriesFit& simpler) {
  const auto steps = static_cast<double>(fit.shape.steps() - simpler.shape.steps());
  const auto parameters = static_cast<double>(fit.shape.parameters() - simpler.shape.parameters());
  const double log_length = std::log(fit.values.rows());
  const Trend& trend = fit.shape.trend;
  double penalty = trend.degree > 1 ? kBendPenalty : 0;
  if (trend.degree > 0 && trend.last - trend.first < fit.values.rows() - 1) penalty += kRampPenalty;
  if (steps > 0) penalty += kFirstStepPenalty + kFurtherStepPenalty * (steps - 1);
  // Among many steps, each has fewer places to choose from: log C(n, k) is about k log(e n / k).
  const double crowding = std::max(static_cast<double>(fit.shape.steps()) / std::exp(1), 1.0);
  double sum = -penalty * (log_length - std::log(crowding));
  for (std::size_t j = 0; j < fit.errors.size(); ++j) {
    const double gain =
        simpler.errors[j].deviance - fit.errors[j].deviance - parameters * log_length;
    // The eigenvalues that do not change share one penalty, so that many cannot drown a few.
    sum += gain > 0 ? gain : gain / static_cast<double>(fit.errors.size());
  }
  return sum;
}

}  // namespace graphmean
