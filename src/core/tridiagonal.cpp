#include "tridiagonal.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace graphmean {

void Tridiagonal::append(double diagonal, double subdiagonal) {
  bound_ = std::max(bound_, std::abs(diagonal) + subdiagonal + (beta_.empty() ? 0 : beta_.back()));
  alpha_.push_back(diagonal);
  beta_.push_back(subdiagonal);
}

// The pivots of T - at from the bottom up. Several points at once hide the latency of division.
void Tridiagonal::evaluate(std::vector<SturmPoint>& points) const {
  using Two = Eigen::Array2d;
  const auto advance = [](const Two& diagonal, const Two& square, Two& pivot, Two& signs) {
    pivot = diagonal - square / pivot;
    signs += (pivot * 1e300).min(0.0).max(-1.0);  // -1 where negative, with no branch
  };
  for (std::size_t first = 0; first < points.size(); first += kBatch) {
    const auto point = [&](std::size_t i) -> SturmPoint& {
      return points[std::min(first + i, points.size() - 1)];
    };
    const auto two_from = [&](std::size_t i) { return Two(point(i).at, point(i + 1).at); };
    const Two x0 = two_from(0), x1 = two_from(2), x2 = two_from(4), x3 = two_from(6);
    Two p0 = Two::Constant(HUGE_VAL), p1 = p0, p2 = p0, p3 = p0;
    Two s0 = Two::Zero(), s1 = s0, s2 = s0, s3 = s0;
    for (Index j = size() - 1; j >= 0; --j) {
      const Two alpha = Two::Constant(alpha_[j]);
      const Two square = Two::Constant(beta_[j] * beta_[j]);
      advance(alpha - x0, square, p0, s0);
      advance(alpha - x1, square, p1, s1);
      advance(alpha - x2, square, p2, s2);
      advance(alpha - x3, square, p3, s3);
    }
    const std::array<Two, 4> pivots{p0, p1, p2, p3};
    const std::array<Two, 4> signs{s0, s1, s2, s3};
    for (std::size_t i = 0; i < kBatch; ++i) {
      point(i).count_below = -signs[i / 2][static_cast<Index>(i % 2)];
      point(i).resolvent = -1 / pivots[i / 2][static_cast<Index>(i % 2)];
    }
  }
}

RitzPair Tridiagonal::pair_near(double shift) const {
  const Index m = size();
  Vector inverse_pivot(m);
  double carried = 0;
  for (Index j = m - 1; j >= 0; --j) {
    const double pivot = alpha_[j] - shift - beta_[j] * beta_[j] * carried;
    inverse_pivot[j] = carried = 1 / (pivot != 0 ? pivot : 1e-16 * bound_);
  }
  const auto beta = Vector::Map(beta_.data(), m - 1);
  const Vector ratio = beta.cwiseProduct(inverse_pivot.tail(m - 1));
  Vector x = Vector::Unit(m, 0);
  for (int iteration = 0; iteration < 4; ++iteration) {
    double last = x[m - 1];
    for (Index j = m - 2; j >= 0 && iteration > 0; --j) x[j] = last = x[j] - ratio[j] * last;
    x[0] = last = x[0] * inverse_pivot[0];
    for (Index j = 1; j < m; ++j) x[j] = last = x[j] * inverse_pivot[j] - ratio[j - 1] * last;
  }
  x.normalize();
  Vector image = Vector::Map(alpha_.data(), m).cwiseProduct(x);
  image.head(m - 1) += beta.cwiseProduct(x.tail(m - 1));
  image.tail(m - 1) += beta.cwiseProduct(x.head(m - 1));
  const double value = x.dot(image);
  const double residual = std::hypot((image - value * x).norm(), beta_.back() * x[m - 1]);
  return {value, residual, std::move(x)};
}

}  // namespace graphmean
