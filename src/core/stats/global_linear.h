// Weighted least squares on one design.
#pragma once

#include "stats/smoother.h"

namespace graphmean {

class GlobalLinear : public Smoother {
 public:
  // `x` has full rank. `sample_weights` are positive, and weigh the rows as in lm().
  GlobalLinear(const Matrix& x, const Vector& sample_weights);

  void each_patch(const Matrix& points, const Visit& visit, Context& context) const override;
  LeftOut left_out(const Matrix& y, const Clusters& clusters, Context& context) const override;

 private:
  Vector root_;  // of the weights
  Matrix q_;     // the QR decomposition of the weighted design
  Matrix r_;
};

// The eigenpairs of own * own', by way of the smaller of its two Gram matrices.
Eigenpairs leverages(const Matrix& own);

// Multiplies each cluster's rows by (I - H)^-power, where H is its block of the projection on the
// orthonormal `basis`. Power 1 turns residuals into those of the fit without the cluster, and power
// 1/2 gives them the variance of the errors (Bell and McCaffrey 2002).
LeftOut undo_leverage(const Matrix& basis, Matrix rows, const Clusters& clusters, double power,
                      Context& context);

}  // namespace graphmean
