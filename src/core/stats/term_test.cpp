#include "stats/term_test.h"

#include <algorithm>

namespace graphmean {

TermTest test_term(const Matrix& spectra, const Matrix& basis, Index adjusted, Index tested,
                   const Replicates& replicates, Context& context) {
  const auto others = basis.leftCols(adjusted);
  const Matrix residuals = spectra - others * (others.transpose() * spectra);
  const double total = residuals.squaredNorm();
  const double noise = noise_variance(spectra) * static_cast<double>(spectra.rows());
  const double sum_of_squares =
      (basis.middleCols(adjusted, tested).transpose() * residuals).squaredNorm();
  if (sum_of_squares <= noise) return {0, {}};
  const double ratio_of_freedoms =
      static_cast<double>(basis.rows() - basis.cols()) / static_cast<double>(tested);
  const auto pseudo_f = [&](const Matrix& y) {
    const Matrix effects = basis.transpose() * y;
    return ratio_of_freedoms * effects.middleRows(adjusted, tested).squaredNorm() /
           std::max({total - effects.squaredNorm(), noise, 1e-12 * total});
  };
  const auto replicate = [&](Index i) { return pseudo_f(replicates.permuted(residuals, i)); };
  return {sum_of_squares,
          resampling_test(pseudo_f(residuals), replicates.count, replicate, context)};
}

}  // namespace graphmean
