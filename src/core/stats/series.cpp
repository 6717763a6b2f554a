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
// the size whatever these are. They share the power out: a further step or a bend can follow a
// drift so closely that, at a lower price, it would set the critical value for the simpler shapes.
constexpr double kFirstStepPenalty = 0.75;
constexpr double kFurtherStepPenalty = 2;
constexpr double kBendPenalty = 0.5;

Matrix without_mean(Matrix columns, const Shape& shape) {
  const Index length = columns.rows();
  Index begin = 0;
  for (std::size_t i = 0; i <= shape.cuts.size(); ++i) {
    const Index end = i < shape.cuts.size() ? shape.cuts[i] : length;
    for (Index j = 0; j < columns.cols(); ++j) {
      auto piece = columns.col(j).segment(begin, end - begin).array();
      piece -= piece.mean();
    }
    begin = end;
  }
  for (Index power = 1; power <= shape.degree; ++power) {
    // On a grid that is symmetric about zero, the first two centred powers are orthogonal.
    Vector term = Vector::LinSpaced(length, -1, 1);
    if (power == 2) term = centred(term.cwiseAbs2());
    term.normalize();
    for (Index j = 0; j < columns.cols(); ++j) columns.col(j) -= term.dot(columns.col(j)) * term;
  }
  return columns;
}

}  // namespace

Series::Series(const Matrix& spectra, const Matrix& covariates, bool dependent)
    : columns_(spectra.rows(), covariates.cols() + spectra.cols()),
      eigenvalues_(spectra.cols()),
      noise_(noise_variance(spectra)),
      dependent_(dependent),
      fitter_(spectra.rows()) {
  if (covariates.rows() != spectra.rows() || spectra.size() == 0) {
    throw std::invalid_argument("the covariates do not fit the series");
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
  const Shape step{trial.search(trial.fit({}), 2).with_more(1)};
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

// Modified Gram-Schmidt on the residuals, with the same steps applied to the values.
SeriesFit Series::regressed(Shape shape, Index predictors) const {
  Matrix values = columns_, residuals = without_mean(columns_, shape);
  for (Index i = 0; i < predictors; ++i) {
    const double squares = residuals.col(i).squaredNorm();
    if (squares <= least_squares()) continue;
    for (Index j = i + 1; j < residuals.cols(); ++j) {
      const double slope = residuals.col(i).dot(residuals.col(j)) / squares;
      residuals.col(j) -= slope * residuals.col(i);
      values.col(j) -= slope * values.col(i);
    }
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

CutSearch Series::search(const SeriesFit& fit, Index shortest) const {
  if (shortest < 1 || 2 * shortest > columns_.rows()) {
    throw std::invalid_argument("the series has no room for a cut");
  }
  return {fit.values, fit.shape.cuts,
          fit.residuals.colwise().squaredNorm().cwiseMax(least_squares()), shortest};
}

double evidence(const SeriesFit& fit, const SeriesFit& simpler) {
  const auto steps = static_cast<double>(fit.shape.steps() - simpler.shape.steps());
  const auto parameters = steps + static_cast<double>(fit.shape.degree - simpler.shape.degree);
  const double log_length = std::log(fit.values.rows());
  double penalty = fit.shape.degree > 1 ? kBendPenalty : 0;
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
