#include "stats/changepoint.h"

#include <algorithm>

#include "stats/autoregression.h"
#include "support/dense.h"

namespace graphmean {
namespace {

struct Split {
  Vector between;  // the sum of squares between the two sides, for each split
  Index before;
  Matrix residuals;
};

Split best_split(const Matrix& series, Index margin) {
  const Index length = series.rows();
  Split split{Vector::Zero(length - 2 * margin + 1), 0, centred(series)};
  for (Index j = 0; j < series.cols(); ++j) {
    double sum = split.residuals.col(j).head(margin - 1).sum();
    for (Index t = margin; t <= length - margin; ++t) {
      sum += split.residuals(t - 1, j);
      split.between[t - margin] += sum * sum;
    }
  }
  for (Index t = margin; t <= length - margin; ++t) {
    split.between[t - margin] *=
        static_cast<double>(length) / static_cast<double>(t * (length - t));
  }
  split.between.maxCoeff(&split.before);
  split.before += margin;
  split.residuals << centred(series.topRows(split.before)),
      centred(series.bottomRows(length - split.before));
  return split;
}

}  // namespace

Changepoint find_changepoint(const Matrix& spectra, Index margin, bool dependent,
                             const Replicates& replicates, Context& context) {
  const double noise = noise_variance(spectra);
  Split split = best_split(spectra, margin);
  const double total = centred(spectra).squaredNorm();
  if (total <= noise * static_cast<double>(spectra.rows())) {
    return {Vector::Zero(split.between.size()), margin, {}};
  }
  // On principal axes, one autoregression for each column describes the series well.
  split.residuals *= dense_eigenpairs(split.residuals.transpose() * split.residuals, true).vectors;
  const Index order = dependent ? Autoregression::choose_order(split.residuals) : 0;
  // Studentising each replicate by its own fit makes up for the error in the fitted dependence.
  const auto statistic = [&](const Split& s) {
    const double variance = Autoregression(s.residuals, order).long_run_variance();
    return s.between.maxCoeff() / std::max(variance, noise);
  };
  const Autoregression model(split.residuals, order);
  const Matrix innovations = model.innovations(split.residuals);
  const auto replicate = [&](Index i) {
    Random random = replicates.random(i);
    return statistic(best_split(dependent ? model.simulate(innovations, spectra.rows(), random)
                                          : replicates.permuted(spectra, i),
                                margin));
  };
  return {split.between / total, split.before,
          resampling_test(statistic(split), replicates.count, replicate, context)};
}

}  // namespace graphmean
