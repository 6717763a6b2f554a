#include "stats/null_series.h"

#include <cmath>

namespace graphmean {

// The dependence comes from `base`, since errors fitted around a chosen change look more
// independent than they are. But a real change leaves large innovations there, at its jumps and at
// the start, and would return in every replicate. The better fit says how large they may be.
NullSeries::NullSeries(const SeriesFit& base, const SeriesFit& better, bool dependent)
    : means_(base.values - base.residuals), innovations_(base.residuals) {
  if (!dependent) return;
  constexpr double kSlack = 3;  // standard deviations, which chance rarely puts between the fits
  for (Index j = 0; j < means_.cols(); ++j) {
    const Eigen::ArrayXd own = base.errors[j].model.innovations(base.residuals.col(j));
    const Eigen::ArrayXd clean = better.errors[j].model.innovations(better.residuals.col(j));
    const Eigen::ArrayXd most = clean.abs() + kSlack * std::sqrt(clean.square().mean());
    innovations_.col(j) = own.min(most).max(-most);
    innovations_(0, j) = clean[0];
    models_.push_back(base.errors[j].model.unbiased(means_.rows()));
  }
}

Matrix NullSeries::draw(const Replicates& replicates, Index replicate) const {
  if (models_.empty()) return means_ + replicates.permuted(innovations_, replicate);
  const Vector signs = replicates.signs(means_.rows(), replicate);
  Matrix values = means_;
  for (Index j = 0; j < values.cols(); ++j) {
    values.col(j) += models_[j].series(signs.cwiseProduct(innovations_.col(j)));
  }
  return values;
}

}  // namespace graphmean
