#include "stats/centre.h"

#include <cmath>

#include "support/parallel.h"

namespace graphmean {

namespace {

// The relative change in the weights at which to stop. A replicate needs few digits.
constexpr double kExactChange = 1e-9;
constexpr double kBootstrapChange = 1e-3;

// Weiszfeld's iteration. The floor on the distances lets it both settle on a row and leave one.
Vector weiszfeld(const Matrix& spectra, const Vector& prior, double change, Context& context) {
  const double floor = 1e-2 * std::sqrt(noise_variance(spectra));
  const Matrix rows = centred(spectra);
  Vector weights = prior / prior.sum();
  for (int iteration = 0; iteration < 5000; ++iteration) {
    context.checkpoint();
    const Eigen::RowVectorXd centre = weights.transpose() * rows;
    Vector next = prior.cwiseQuotient((rows.rowwise() - centre).rowwise().norm().cwiseMax(floor));
    next /= next.sum();
    weights.swap(next);
    if (((weights - next).array().abs() <= change * weights.array()).all()) break;
  }
  return weights;
}

}  // namespace

Vector median_weights(const Matrix& spectra, const Vector& prior, Context& context) {
  return weiszfeld(spectra, prior, kExactChange, context);
}

Matrix bootstrap_medians(const Matrix& spectra, const Vector& prior, const Replicates& replicates,
                         Context& context) {
  Matrix centres(spectra.cols(), replicates.count);
  parallel_for(context, replicates.count, [&](std::size_t item) {
    Random random = replicates.random(static_cast<Index>(item));
    Vector weights = Vector::Zero(prior.size());
    for (Index i = 0; i < prior.size(); ++i) {
      const Index row = random.below(prior.size());
      weights[row] += prior[row];
    }
    weights = weiszfeld(spectra, weights, kBootstrapChange, context);
    centres.col(static_cast<Index>(item)) = spectra.transpose() * weights / weights.sum();
    context.finish_item();
  });
  return centres.transpose();
}

}  // namespace graphmean
