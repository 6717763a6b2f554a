// Fréchet regression (Petersen and Müller 2019): each prediction is a weighted mean of the sample.
#pragma once

#include <functional>
#include <vector>

#include "stats/clusters.h"
#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// Points whose predictions come from one least-squares fit. The weights that they give these `rows`
// of the sample are the columns of basis * loadings, a product that is too large to be formed.
struct Patch {
  std::vector<Index> points;
  std::vector<Index> rows;
  Matrix basis;
  Matrix loadings;  // NaN for a point with too little data nearby
};

// What a fit without a row's cluster makes of that row.
struct LeftOut {
  Matrix residuals;
  // In each column, a cluster's rows hold zeros, or a weighting of them that the other clusters
  // cannot predict and `residuals` says nothing about.
  Matrix blind;
};

// The share of an estimate's variance that may lie where the residuals are blind.
constexpr double kLargestUnseen = 1e-3;

class Smoother {
 public:
  using Visit = std::function<void(const Patch&)>;

  virtual ~Smoother() = default;

  // Visits patches in parallel. Each row of `points` is in one at most.
  virtual void each_patch(const Matrix& points, const Visit& visit, Context& context) const = 0;

  virtual LeftOut left_out(const Matrix& y, const Clusters& clusters, Context& context) const = 0;

  // The weights of each point, applied to the rows of `y`; NaN where there is too little data.
  Matrix predict(const Matrix& points, const Matrix& y, Context& context) const;

  // For each point, a row with the weights of the `size` rows of the sample.
  Matrix weights(const Matrix& points, Index size, Context& context) const;
};

// The inverse of select_rows(). `to` first gains columns of zeros if it has too few.
inline void place_rows(const Matrix& from, const std::vector<Index>& rows, Matrix& to) {
  if (to.cols() < from.cols()) to.conservativeResizeLike(Matrix::Zero(to.rows(), from.cols()));
  for (Index j = 0; j < from.cols(); ++j)
    for (Index i = 0; i < from.rows(); ++i) to(rows[i], j) = from(i, j);
}

}  // namespace graphmean
