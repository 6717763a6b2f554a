#include "stats/resampling.h"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <vector>

#include "support/accuracy.h"
#include "support/parallel.h"

namespace graphmean {

Matrix Replicates::permuted(const Matrix& rows, Index replicate) const {
  std::vector<Index> order(rows.rows());
  if (design.size() > 0) {
    for (Index i = 0; i < rows.rows(); ++i) order[i] = design(replicate, i);
  } else {
    std::iota(order.begin(), order.end(), 0);
    random(replicate).shuffle(order);
  }
  return Matrix::NullaryExpr(rows.rows(), rows.cols(),
                             [&](Index i, Index j) { return rows(order[i], j); });
}

Test resampling_test(double observed, Index count, const std::function<double(Index)>& replicate,
                     Context& context) {
  constexpr Index kBatch = 16;
  const double tie = observed * (1 - 1e-9);
  std::atomic<Index> exceedances{0};
  parallel_for(context, (count + kBatch - 1) / kBatch, [&](std::size_t batch) {
    const Index first = static_cast<Index>(batch) * kBatch;
    for (Index i = first; i < std::min(first + kBatch, count); ++i) {
      context.checkpoint();
      if (!(replicate(i) < tie)) ++exceedances;
      context.finish_item();
    }
  });
  return {observed, static_cast<double>(1 + exceedances) / static_cast<double>(1 + count)};
}

double noise_variance(const Matrix& spectra) {
  const double error = solver_noise(spectra.cwiseAbs().maxCoeff());
  return error * error;
}

Matrix centred(const Matrix& rows) {
  const Eigen::RowVectorXd mean = rows.colwise().mean();
  return rows.rowwise() - mean;
}

}  // namespace graphmean
