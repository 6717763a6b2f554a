#include "stats/smoother.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/parallel.h"

namespace graphmean {
namespace {

constexpr double kLeastMass = 0.1;      // that of one graph at about two bandwidths
constexpr double kLargestVariance = 4;  // relative to that of one graph

Vector deviations(const Matrix& x) {
  return (x.rowwise() - x.colwise().mean()).colwise().norm() / std::sqrt(x.rows());
}

Matrix thin_q(const Eigen::HouseholderQR<Matrix>& qr) {
  return qr.householderQ() * Matrix::Identity(qr.rows(), std::min(qr.rows(), qr.cols()));
}

// Gram-Schmidt with pivoting. Unlike Eigen's QR it stops at the rank, and can be interrupted.
LowRank compress(Matrix rest, Context& context) {
  LowRank found{Matrix(rest.rows(), 0), Matrix(0, rest.cols())};
  Index pivot = 0;
  for (Index rank = 0; rest.colwise().norm().maxCoeff(&pivot) > 1e-11; ++rank) {
    context.checkpoint();
    found.basis.conservativeResize(Eigen::NoChange, rank + 1);
    found.coordinates.conservativeResize(rank + 1, Eigen::NoChange);
    found.basis.col(rank) = rest.col(pivot).normalized();
    found.coordinates.row(rank).noalias() = found.basis.col(rank).transpose() * rest;
    rest.noalias() -= found.basis.col(rank) * found.coordinates.row(rank);
  }
  return found;
}

}  // namespace

Smoother::Smoother(Matrix x, Vector prior, Vector bandwidths)
    : x_(std::move(x)), prior_(std::move(prior)), bandwidths_(std::move(bandwidths)) {
  prior_ *= static_cast<double>((prior_.array() > 0).count()) / prior_.sum();
  if (local()) {
    reach_ = (deviations(x_).array() / bandwidths_.array()).min(1);
    return;
  }
  const Vector root = prior_.cwiseSqrt();
  const Eigen::HouseholderQR<Matrix> qr(root.asDiagonal() * x_);
  to_coefficients_ = thin_q(qr).transpose() * root.asDiagonal();
  qr.matrixQR().topRows(x_.cols()).triangularView<Eigen::Upper>().solveInPlace(to_coefficients_);
}

Vector Smoother::local_weights(const Eigen::RowVectorXd& point, Index left_out) const {
  Matrix offsets = (x_.rowwise() - point) * bandwidths_.cwiseInverse().asDiagonal();
  Eigen::ArrayXd kernel = (-0.5 * offsets.rowwise().squaredNorm().array()).max(-200).exp();
  kernel *= (prior_.array() > 0).cast<double>();
  if (left_out >= 0) kernel[left_out] = 0;
  const double mass = kernel.sum();
  kernel *= prior_.array();
  const Vector share = kernel / kernel.sum();
  offsets.array().rowwise() /= reach_.transpose().array();
  const Vector centre = offsets.transpose() * share;
  offsets.rowwise() -= centre.transpose();
  // The ridge lets a graph with no neighbours fit itself, and changes nothing else.
  Matrix covariance = offsets.transpose().lazyProduct(share.asDiagonal() * offsets);
  covariance.diagonal().array() += 1e-12;
  const Vector tilt = covariance.llt().solve(centre);
  const Vector weights = share.array() * (1 - (offsets * tilt).array());
  const bool reproduces_lines = 1e-12 * tilt.norm() < 1e-3;
  const bool supported =
      mass >= kLeastMass && reproduces_lines && weights.squaredNorm() <= kLargestVariance;
  return supported ? weights : Vector::Constant(x_.rows(), NAN);
}

Matrix Smoother::weights(const Matrix& points) const {
  if (!local()) return points * to_coefficients_;
  Matrix weights(points.rows(), x_.rows());
  for (Index i = 0; i < points.rows(); ++i) weights.row(i) = local_weights(points.row(i), -1);
  return weights;
}

std::optional<LowRank> Smoother::weights_among(const std::vector<Index>& rows,
                                               Context& context) const {
  const auto size = static_cast<Index>(rows.size());
  if (!local()) {
    const Matrix design = select_rows(x_, rows);
    const Matrix basis = thin_q(design.householderQr());
    const Matrix own = select_rows(to_coefficients_.transpose(), rows);
    return LowRank{basis, basis.transpose() * design * own.transpose()};
  }
  Matrix weights(size, size);
  for (Index i = 0; i < size; ++i) {
    context.checkpoint();
    weights.row(i) = select_rows(local_weights(x_.row(rows[i]), -1), rows).transpose();
  }
  if (!weights.allFinite()) return std::nullopt;
  return compress(std::move(weights), context);
}

Matrix Smoother::predict_locally(const Matrix& points, const Matrix& y, bool leave_out,
                                 Context& context) const {
  Matrix predicted(y.cols(), points.rows());
  parallel_for(context, points.rows(), [&](std::size_t item) {
    const auto i = static_cast<Index>(item);
    predicted.col(i) = y.transpose() * local_weights(points.row(i), leave_out ? i : -1);
  });
  return predicted.transpose();
}

Matrix Smoother::predict(const Matrix& points, const Matrix& y, Context& context) const {
  if (local()) return predict_locally(points, y, false, context);
  return points * (to_coefficients_ * y);
}

Matrix Smoother::predict_left_out(const Matrix& y, Context& context) const {
  return predict_locally(x_, y, true, context);
}

Vector cross_validate(const Matrix& x, const Vector& prior, const Matrix& y, const Vector& least,
                      Context& context) {
  const Matrix centred = y.rowwise() - y.colwise().mean();
  const Vector spread = deviations(x);
  Vector best = spread.cwiseMax(least);
  double least_error = HUGE_VAL;
  const auto search = [&](Index first, Index count) {
    Vector bandwidths = best;
    for (int step = 0; step < 24; ++step) {
      const Vector scaled = (4 * std::pow(0.8, step) * spread).cwiseMax(least);
      if (step > 0 && bandwidths.segment(first, count) == scaled.segment(first, count)) break;
      bandwidths.segment(first, count) = scaled.segment(first, count);
      const Matrix predicted = Smoother(x, prior, bandwidths).predict_left_out(centred, context);
      // A graph that cannot be predicted is charged the error of the overall mean.
      const Matrix errors = predicted.array().isNaN().select(centred, centred - predicted);
      const double error = prior.dot(errors.rowwise().squaredNorm());
      if (error < least_error) {
        least_error = error;
        best = bandwidths;
      }
    }
  };
  search(0, x.cols());
  for (Index j = 0; j < x.cols() && x.cols() > 1; ++j) search(j, 1);
  return best;
}

}  // namespace graphmean
