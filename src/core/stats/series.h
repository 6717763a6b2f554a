// The likelihood of a series of spectra whose mean has a given shape.
//
// Eigenvalues move together, mostly with the density. So as many principal axes as the data call
// for become factors, each column is regressed on the covariates and the factors before it, and
// what is left has its own errors in time. That change of variables has determinant one, so the
// likelihoods of different shapes can be compared.
#pragma once

#include <vector>

#include "stats/arma.h"
#include "stats/cuts.h"

namespace graphmean {

// Steps at the cuts, or else a polynomial in time.
struct Shape {
  Cuts cuts;
  Index degree = 0;  // at most 2

  Index steps() const { return static_cast<Index>(cuts.size()); }
};

struct SeriesFit {
  Shape shape;
  Matrix values;     // what the regressions leave of each eigenvalue
  Matrix residuals;  // the same, without its fitted mean
  std::vector<ArmaFit> errors;
};

class Series {
 public:
  Series(const Matrix& spectra, const Matrix& covariates, bool dependent);

  // The same covariates and model, with other `values` in the coordinates of a fit.
  Series with(const Matrix& values) const;

  SeriesFit fit(Shape shape) const;
  CutSearch search(const SeriesFit& fit, Index shortest) const;

  bool dependent() const { return dependent_; }

 private:
  Index count_factors(const Matrix& values) const;
  void set_values(const Matrix& values);
  SeriesFit regressed(Shape shape, Index predictors) const;
  double least_squares() const { return noise_ * static_cast<double>(columns_.rows()); }

  Matrix columns_;  // the covariates, then the factors, then the rest
  Index eigenvalues_;
  Index factors_ = 0;
  double noise_;
  bool dependent_;
  ArmaFitter fitter_;
};

// The penalised log likelihood ratio, times two, of a fit over one with a simpler shape.
double evidence(const SeriesFit& fit, const SeriesFit& simpler);

}  // namespace graphmean
