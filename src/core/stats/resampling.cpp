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

// What a statistic's size adds to a score: enough to break ties, and too little to outweigh ranks.
constexpr double kSizeWeight = 0.5;

std::vector<Index> ascending(const Vector& values) {
  std::vector<Index> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](Index a, Index b) { return values[a] < values[b]; });
  return order;
}

// sqrt(-2 log p), which grows as a normal quantile does, for the p-value of each of the values.
Vector rank_scores(const Vector& values) {
  const std::vector<Index> order = ascending(values);
  Vector scores(values.size());
  Index below = 0;
  for (const Index i : order) {
    while (values[order[below]] < values[i] - kTie * std::abs(values[i])) ++below;
    const double p = 1 - static_cast<double>(below) / static_cast<double>(values.size());
    scores[i] = std::sqrt(-2 * std::log(p));
  }
  return scores;
}

}  // namespace

std::vector<Index> Replicates::permutation(Index size, Index replicate) const {
  std::vector<Index> order(size);
  if (design.size() == 0) {
    std::iota(order.begin(), order.end(), 0);
    random(replicate).shuffle(order);
    return order;
  }
  std::vector<bool> unused(size, true);
  for (Index i = 0; i < size; ++i) {
    order[i] = design.cols() == size && replicate < design.rows() ? design(replicate, i) : -1;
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

// A score has two parts. The rank puts every column on one scale, whatever its shape. Alone, it
// would tie each column's best replicate with an overwhelming observed value, which the
// standardised cube root (Wilson and Hilferty 1931) sets apart. The observed row is treated like
// any other, which keeps a permutation test exact.
Vector strongest(const Matrix& statistics) {
  const auto rows = static_cast<double>(statistics.rows());
  Vector best = Vector::Constant(statistics.rows(), -std::sqrt(rows));  // no score is lower
  for (Index j = 0; j < statistics.cols(); ++j) {
    const Vector roots = statistics.col(j).unaryExpr([](double x) { return std::cbrt(x); });
    const Vector deviations = centred(roots);
    const double spread = deviations.norm() / std::sqrt(rows);
    if (!(spread > kTie * roots.cwiseAbs().maxCoeff())) continue;
    best = best.cwiseMax(rank_scores(roots) + kSizeWeight / spread * deviations);
  }
  return best;
}

// Westfall and Young (1993): each score meets the largest of those that were observed no higher.
Vector step_down(const Matrix& scores) {
  const std::vector<Index> rising = ascending(scores.row(0));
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
