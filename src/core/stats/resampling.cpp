#include "stats/resampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "support/accuracy.h"
#include "support/dense.h"
#include "support/parallel.h"

namespace graphmean {
namespace {

// Statistics this close, relative to their size, differ by rounding alone.
constexpr double kTie = 1e-9;

}  // namespace

std::vector<Index> Replicates::permutation(Index size, Index replicate) const {
  std::vector<Index> order(size);
  if (design.size() == 0) {
    std::iota(order.begin(), order.end(), 0);
    random(replicate).shuffle(order);
    return order;
  }
  std::vector<bool> unused(size, design.cols() == size);
  for (Index i = 0; i < size; ++i) {
    order[i] = i < design.cols() ? design(replicate, i) : -1;
    if (order[i] < 0 || order[i] >= size || !unused[order[i]]) {
      throw std::invalid_argument("the design does not permute the sample");
    }
    unused[order[i]] = false;
  }
  return order;
}

Matrix Replicates::permuted(const Matrix& rows, Index replicate) const {
  return select_rows(rows, permutation(rows.rows(), replicate));
}

Vector Replicates::signs(Index size, Index replicate) const {
  Random coin = random(replicate);
  Vector signs(size);
  for (Index i = 0; i < size; ++i) signs[i] = 2.0 * coin.below(2) - 1;
  return signs;
}

Test resampling_test(double observed, Index count, const std::function<double(Index)>& replicate,
                     Context& context) {
  const auto one = [&](Index i) -> Vector { return Vector::Constant(1, replicate(i)); };
  return {observed, p_value(resample(Vector::Constant(1, observed), count, one, context))};
}

Matrix resample(const Vector& observed, Index count, const std::function<Vector(Index)>& replicate,
                Context& context) {
  constexpr Index kBatch = 16;  // a replicate can take less time than handing it to a thread
  Matrix statistics(1 + count, observed.size());
  statistics.row(0) = observed;
  parallel_for(context, (count + kBatch - 1) / kBatch, [&](std::size_t batch) {
    const Index first = static_cast<Index>(batch) * kBatch;
    for (Index i = first; i < std::min(first + kBatch, count); ++i) {
      context.checkpoint();
      statistics.row(1 + i) = replicate(i);
      context.finish_item();
    }
  });
  return statistics;
}

double p_value(const Vector& statistic) {
  const Index below = (statistic.array() < statistic[0] - kTie * std::abs(statistic[0])).count();
  return static_cast<double>(statistic.size() - below) / static_cast<double>(statistic.size());
}

// The cube root of a chi-squared is nearly normal (Wilson and Hilferty 1931). Ranks would serve
// too, but each column's best replicate would then tie with an overwhelming observed value. The
// observed row is treated like any other, which keeps a permutation test exact.
Vector strongest(const Matrix& statistics) {
  const auto rows = static_cast<double>(statistics.rows());
  Vector best = Vector::Constant(statistics.rows(), -std::sqrt(rows));  // no score is lower
  for (Index j = 0; j < statistics.cols(); ++j) {
    const Vector roots = statistics.col(j).unaryExpr([](double x) { return std::cbrt(x); });
    const Vector deviations = centred(roots);
    const double spread = deviations.norm() / std::sqrt(rows);
    if (spread > kTie * roots.maxCoeff()) best = best.cwiseMax(deviations / spread);
  }
  return best;
}

// Westfall and Young (1993): each score meets the largest of those that were observed no higher.
Vector step_down(const Matrix& scores) {
  std::vector<Index> rising(scores.cols());
  std::iota(rising.begin(), rising.end(), 0);
  std::stable_sort(rising.begin(), rising.end(),
                   [&](Index a, Index b) { return scores(0, a) < scores(0, b); });
  Vector adjusted(scores.cols());
  Vector largest = Vector::Constant(scores.rows(), -HUGE_VAL);
  for (const Index j : rising) {
    largest = largest.cwiseMax(scores.col(j));
    adjusted[j] = p_value(largest);
  }
  for (Index i = scores.cols() - 1; i > 0; --i) {
    adjusted[rising[i - 1]] = std::max(adjusted[rising[i - 1]], adjusted[rising[i]]);
  }
  return adjusted;
}

double noise_variance(const Matrix& spectra) {
  const double error = solver_noise(spectra.cwiseAbs().maxCoeff());
  return error * error;
}

Matrix centred(const Matrix& rows) {
  const Eigen::RowVectorXd mean = rows.colwise().mean();
  return rows.rowwise() - mean;
}

Matrix whitening(const Matrix& rows, double noise) {
  // Later axes are too poorly estimated to be scaled up, and with as many axes as rows, every
  // arrangement of fully whitened rows would look the same.
  constexpr Index kRowsPerAxis = 3;
  const Eigenpairs axes =
      dense_eigenpairs(rows.transpose() * rows / static_cast<double>(rows.rows()), true);
  // Forming the covariance loses variances far below the largest.
  const Index kept = (axes.values.array() > std::max(noise, 1e-13 * axes.values[0])).count();
  if (kept == 0) return Matrix::Zero(rows.cols(), 1);
  const double least = axes.values[std::min(kept - 1, rows.rows() / kRowsPerAxis)];
  const Vector scales = axes.values.head(kept).cwiseMax(least).cwiseSqrt().cwiseInverse();
  return axes.vectors.leftCols(kept) * scales.asDiagonal();
}

}  // namespace graphmean
