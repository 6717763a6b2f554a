#include "model/expected_spectrum.h"

#include <Eigen/LU>

#include <algorithm>
#include <cmath>

#include "support/dense.h"

namespace graphmean {
namespace {

// Entry (a, b) is the variance of the number of neighbours in block b of a vertex in block a.
Matrix degree_variance(const BlockModel& model) {
  const auto p = model.probabilities.array();
  return (p * (1 - p)).matrix() * model.sizes.asDiagonal();
}

// The root of a decreasing function with slope at most -1, or `low` if it has none above that.
template <class Function>
double root_above(double low, const Function& excess) {
  double at_low = excess(low);
  if (at_low <= 0) return low;
  double high = low + at_low;
  double at_high = excess(high);
  // Regula falsi, with the Illinois rule.
  for (int i = 0; i < 100 && std::abs(at_high) > 1e-11 * (1 + std::abs(high)); ++i) {
    const double next = high - at_high * (high - low) / (at_high - at_low);
    const double at_next = excess(next);
    if (at_next * at_high < 0) {
      low = high;
      at_low = at_high;
    } else {
      at_low /= 2;
    }
    high = next;
    at_high = at_next;
  }
  return high;
}

}  // namespace

Matrix effective_matrix(const BlockModel& model, const Vector& m) {
  const Vector root = model.sizes.cwiseSqrt();
  Matrix matrix = root.asDiagonal() * model.probabilities * root.asDiagonal();
  matrix.diagonal() += degree_variance(model) * m - model.probabilities.diagonal();
  return matrix;
}

Vector rayleigh_quotients(const BlockModel& model, const Matrix& m, const Matrix& vectors) {
  const Matrix images = effective_matrix(model, Vector::Zero(m.rows())) * vectors +
                        (degree_variance(model) * m).cwiseProduct(vectors);
  return images.cwiseProduct(vectors).colwise().sum();
}

Bulk::Bulk(const BlockModel& model)
    : diagonal_(model.probabilities.diagonal()), variance_(degree_variance(model)) {}

// Newton's method from zero rises monotonically to the least positive solution, if there is one.
std::optional<Vector> Bulk::solve(double z) const {
  const Index blocks = diagonal_.size();
  Vector m = Vector::Zero(blocks);
  for (int iteration = 0; iteration < 60; ++iteration) {
    const Eigen::ArrayXd denominator = z + (diagonal_ - variance_ * m).array();
    if (!(denominator > 0).all()) return std::nullopt;
    const Vector image = denominator.inverse();
    if (((image - m).array() <= 1e-12 * image.array()).all()) return image;
    const Matrix jacobian =
        Matrix::Identity(blocks, blocks) - image.cwiseAbs2().asDiagonal() * variance_;
    const Vector step = jacobian.partialPivLu().solve(image - m);
    if (!(step.array() >= -1e-9 * image.array()).all()) return std::nullopt;
    m += step;
  }
  return std::nullopt;
}

double Bulk::edge() {
  if (edge_) return *edge_;
  double low = -1;
  double high = 2 * std::sqrt(variance_.rowwise().sum().maxCoeff()) + 0.01;
  while (high - low > 1e-8 * (1 + std::abs(high))) {
    const double middle = (low + high) / 2;
    (solve(middle) ? high : low) = middle;
  }
  return *(edge_ = high);
}

Vector Bulk::stieltjes(double z) {
  if (!edge_ || z > *edge_) {
    if (std::optional<Vector> m = solve(z)) return *m;
  }
  return solve(edge()).value();
}

Vector expected_spectrum(const BlockModel& model, bool correct, Context& context) {
  const auto values_at = [&](const Vector& m) {
    context.checkpoint();
    return dense_eigenpairs(effective_matrix(model, m), false).values;
  };
  Vector values = values_at(Vector::Zero(model.sizes.size()));
  if (!correct || degree_variance(model).isZero(0)) return values;
  Bulk bulk(model);
  for (Index i = 0; i < values.size(); ++i) {
    values[i] = root_above(std::max(values[i], bulk.edge()),
                           [&](double z) { return values_at(bulk.stieltjes(z))[i] - z; });
  }
  return values;
}

}  // namespace graphmean
