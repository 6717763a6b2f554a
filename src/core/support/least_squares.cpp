#include "support/least_squares.h"

#include <Eigen/Cholesky>

#include <utility>

namespace graphmean {

Minimum minimise_in_unit_box(const std::function<Linearised(const Vector&)>& linearise,
                             Vector start, double tolerance) {
  Linearised here = linearise(start);
  Minimum best{std::move(start), here.residual.norm()};
  double damping = 1e-3;
  int slight_steps = 0;
  for (int i = 0; i < 100 && best.norm > tolerance && slight_steps < 4; ++i) {
    const Vector gradient = here.jacobian.transpose() * here.residual;
    Matrix free = here.jacobian;
    for (Index j = 0; j < free.cols(); ++j) {
      if (best.point[j] == (gradient[j] > 0 ? 0 : 1)) free.col(j).setZero();
    }
    Matrix normal = free.transpose() * free;
    normal.diagonal().array() += damping * normal.diagonal().mean() + 1e-12;
    const Vector step = normal.llt().solve(free.transpose() * here.residual);
    const Vector point = (best.point - step).cwiseMax(0).cwiseMin(1);
    Linearised there = linearise(point);
    const double norm = there.residual.norm();
    slight_steps = norm < 0.995 * best.norm ? 0 : slight_steps + 1;
    if (norm < best.norm) {
      best = {point, norm};
      here = std::move(there);
      damping /= 4;
    } else {
      damping *= 10;
    }
  }
  return best;
}

}  // namespace graphmean
