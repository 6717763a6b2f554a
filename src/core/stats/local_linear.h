// Local linear regression with a Gaussian kernel, in time linear in the rows and the points.
//
// A few hundred points each get their own kernel-weighted plane. More are grouped into cells that
// are narrow beside the bandwidth, and those of a cell share the plane of its centre. The result is
// still a weighted mean that reproduces planes, and it differs by the square of the cell's width.
#pragma once

#include "stats/point_tree.h"
#include "stats/smoother.h"

namespace graphmean {

class LocalLinear : public Smoother {
 public:
  // There is a bandwidth for each column of `x`. `sample_weights` are positive.
  LocalLinear(const Matrix& x, const Vector& sample_weights, const Vector& bandwidths);

  void each_patch(const Matrix& points, const Visit& visit, Context& context) const override;
  LeftOut left_out(const Matrix& y, const Clusters& clusters, Context& context) const override;

  // The errors of predicting each row from the other clusters, on coarser cells, which are enough
  // to compare bandwidths. NaN where that leaves too little data.
  Matrix validation_errors(const Matrix& y, const Clusters& clusters, Context& context) const;

 private:
  struct Grain;
  struct Window;
  struct Validation;

  using VisitBlock = std::function<void(Index first, const Matrix& factors)>;

  Matrix in_bandwidths(const Matrix& points) const;
  void each_window(const Matrix& points, const Grain& grain,
                   const std::function<void(const Window&)>& visit, Context& context) const;
  // With z a row's design and w its kernel times its sample weight, its factors are z, w z, the
  // inverse of its sample weight, and `y`. Sums w z times these, and visits them block by block.
  Matrix sum_moments(const Window& window, const Matrix& y, const VisitBlock& visit,
                     Context& context) const;
  Validation validate(const Matrix& y, const Clusters& clusters, const Grain& grain,
                      Context& context) const;

  Eigen::RowVectorXd origin_;
  Vector bandwidths_;
  Vector reach_;  // how far the rows in a window extend, in bandwidths
  Vector sample_weights_;
  Matrix x_;  // in bandwidths
  PointTree tree_;
};

// The standard deviation of each column.
Vector deviations(const Matrix& x);

}  // namespace graphmean
