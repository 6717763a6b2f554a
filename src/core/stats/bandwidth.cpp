#include "stats/bandwidth.h"

#include <cmath>
#include <optional>

#include "stats/local_linear.h"

namespace graphmean {
namespace {

// In standard deviations of a covariate, the candidates run from 4, nearly a global fit, to 1/40.
constexpr double kWidest = 4;
constexpr double kRatio = 0.8;
constexpr int kCandidates = 24;

// Once all scales have been tried, one covariate goes no lower than this share of its least best.
constexpr double kFarthestStep = 0.5;

// The squared errors of each cluster: in each column of `y`, and then in all of them.
class Losses {
 public:
  Losses(const Matrix& x, const Vector& sample_weights, const Matrix& y, const Clusters& clusters,
         const Vector& widest, Context& context)
      : x_(x), sample_weights_(sample_weights), y_(y), clusters_(clusters), context_(context) {
    // A graph that cannot be predicted is charged the worse of the mean's error and the widest
    // fit's. With less, a kernel too narrow to predict anything would win on noise.
    const Eigen::ArrayXXd of_mean = (y.rowwise() - y.colwise().mean()).array().square();
    const Eigen::ArrayXXd of_widest = squared_errors(widest);
    charge_ = (of_widest > of_mean).select(of_widest, of_mean);
  }

  // None if most graphs cannot be predicted.
  std::optional<Matrix> at(const Vector& bandwidths) const {
    const Eigen::ArrayXXd errors = squared_errors(bandwidths);
    if (2 * errors.col(0).isNaN().count() > errors.rows()) return std::nullopt;
    const Matrix charged = errors.isNaN().select(charge_, errors);
    Matrix losses(errors.rows(), errors.cols() + 1);
    losses << charged, charged.rowwise().sum();
    return clusters_.sums((sample_weights_ / sample_weights_.mean()).asDiagonal() * losses);
  }

 private:
  Eigen::ArrayXXd squared_errors(const Vector& bandwidths) const {
    const LocalLinear smoother(x_, sample_weights_, bandwidths);
    return smoother.validation_errors(y_, clusters_, context_).array().square();
  }

  const Matrix& x_;
  const Vector& sample_weights_;
  const Matrix& y_;
  const Clusters& clusters_;
  Context& context_;
  Eigen::ArrayXXd charge_;
};

bool exceeds_standard_error(const Vector& gains) {
  return gains.sum() > (gains.array() - gains.mean()).matrix().norm();
}

}  // namespace

Matrix cross_validate(const Matrix& x, const Vector& sample_weights, const Matrix& y,
                      const Clusters& clusters, const Vector& least, Context& context) {
  const Vector spread = deviations(x);
  const auto candidate = [&](int step) -> Vector {
    return (kWidest * std::pow(kRatio, step) * spread).cwiseMax(least);
  };
  const Index common = y.cols();
  const Losses losses(x, sample_weights, y, clusters, candidate(0), context);
  Matrix best = candidate(0).transpose().replicate(common + 1, 1);
  const std::optional<Matrix> of_widest = losses.at(candidate(0));
  if (!of_widest) return best;
  Matrix of_best = *of_widest;
  const auto search = [&](Index first, Index count) {
    Vector bandwidths = best.row(common);
    for (int step = 0; step < kCandidates; ++step) {
      const Vector next = candidate(step).segment(first, count);
      if (step > 0 && bandwidths.segment(first, count) == next) break;
      if (count < x.cols() && next[0] < kFarthestStep * best.col(first).minCoeff()) break;
      bandwidths.segment(first, count) = next;
      const std::optional<Matrix> found = losses.at(bandwidths);
      if (!found) break;
      for (Index j = 0; j <= common; ++j) {
        if (found->col(j).sum() >= of_best.col(j).sum()) continue;
        of_best.col(j) = found->col(j);
        best.row(j) = bandwidths;
      }
    }
  };
  search(0, x.cols());
  for (Index j = 0; j < x.cols() && x.cols() > 1; ++j) search(j, 1);
  // The best of many candidates often fits noise, so a curve must clearly beat a near-straight fit.
  for (Index j = 0; j <= common; ++j)
    if (!exceeds_standard_error(of_widest->col(j) - of_best.col(j))) best.row(j) = candidate(0);
  return best;
}

}  // namespace graphmean
