// The likelihood of a series of spectra whose mean has a given shape.
//
// Eigenvalues move together, mostly with the density. So as many principal axes as the data call
// for become factors, each column is regressed on the covariates and the factors before it, and
// what is left has its own errors in time. That change of variables has determinant one, so the
// likelihoods of different shapes can be compared.
#pragma once

#include <vector>

#include "stats/arma.h"
#include "stats/shape.h"

namespace graphmean {

struct SeriesFit {
  Shape shape;
  Matrix values;     // what the regressions leave of each eigenvalue
  Matrix residuals;  // the same, without its fitted mean
  std::vector<ArmaFit> errors;
};

class Series {
 public:
  // Steps leave at least `shortest` rows between them.
  Series(const Matrix& spectra, const Matrix& covariates, bool dependent, Index shortest);

  // The same covariates and model, with other `values` in the coordinates of a fit.
  Series with(const Matrix& values) const;

  SeriesFit fit(Shape shape) const;
  CutSearch search(const SeriesFit& fit) const;
  std::vector<Trend> trends(const SeriesFit& constant) const;  // those worth fitting

  bool dependent() const { return dependent_; }

 private:
  Vector squares(const SeriesFit& fit) const;
  Index count_factors(const Matrix& values) const;
  void set_values(const Matrix& values);
  SeriesFit regressed(Shape shape, Index predictors) const;
  double least_squares() const { return noise_ * static_cast<double>(columns_.rows()); }

  Matrix columns_;  // the covariates, then the factors, then the rest
  Index eigenvalues_;
  Index factors_ = 0;
  double noise_;
  bool dependent_;
  Index shortest_;
  ArmaFitter fitter_;
};

// The penalised log likelihood ratio, times two, of a fit over one with a simpler shape.
double evidence(const SeriesFit& fit, const SeriesFit& simpler);

}  // namespace graphmean
