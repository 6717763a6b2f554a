// The errors of a series: x[t] = phi x[t - 1] + e[t] - theta e[t - 1]. This ARMA(1, 1) model covers
// independent errors, an autoregression, and a slow drift under independent noise.
#pragma once

#include "support/linear_algebra.h"

namespace graphmean {

struct Arma {
  double phi = 0;
  double theta = 0;

  // Without the bias of an estimate from a series of this length.
  Arma unbiased(Index length) const;

  // The one-step errors of prediction, each scaled to the variance of e; and the inverse map.
  Vector innovations(const Vector& series) const;
  Vector series(const Vector& innovations) const;
};

struct ArmaFit {
  Arma model;
  double deviance = 0;  // minus twice the log likelihood, up to a constant
};

// The series has mean zero. Variances below `noise` count as `noise`.
ArmaFit fit_independent(const Eigen::Ref<const Vector>& series, double noise);

class ArmaFitter {
 public:
  explicit ArmaFitter(Index length);
  ArmaFit fit(const Eigen::Ref<const Vector>& series, double noise) const;

 private:
  // The likelihood is worked out for several values of theta at once.
  using Lanes = Eigen::Array<double, 8, 1, Eigen::DontAlign>;
  Lanes thetas_;
  Lanes decays_;  // each theta to the power length - 1
};

}  // namespace graphmean
