#include "spectrum/tridiagonal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace graphmean {
namespace {

using Two = double __attribute__((vector_size(16)));
using Bits = std::uint64_t __attribute__((vector_size(16)));

// The trailing minors of T - at for two points, which unlike its pivots need no division.
struct Minors {
  Two at;
  Two current = {1, 1};
  Two previous = {0, 0};
  Bits sign_changes = {0, 0};

  void extend(double diagonal, double square) {
    const Two next = (diagonal - at) * current - square * previous;
    sign_changes += (reinterpret_cast<Bits>(next) ^ reinterpret_cast<Bits>(current)) >> 63U;
    previous = current;
    current = next;
  }

  void rescale() {
    const auto size = [](Two x) {
      return reinterpret_cast<Two>(reinterpret_cast<Bits>(x) << 1U >> 1U);
    };
    const Two scale = 1 / (size(current) + size(previous));
    current *= scale;
    previous *= scale;
  }
};

}  // namespace

void Tridiagonal::append(double diagonal, double subdiagonal) {
  bound_ = std::max(bound_, std::abs(diagonal) + subdiagonal + (beta_.empty() ? 0 : beta_.back()));
  alpha_.push_back(diagonal);
  beta_.push_back(subdiagonal);
}

// Several points at once hide the latency of each step.
void Tridiagonal::evaluate(std::vector<SturmPoint>& points) const {
  constexpr Index kStepsPerScaling = 8;
  for (std::size_t first = 0; first < points.size(); first += kBatch) {
    const auto point = [&](std::size_t i) -> SturmPoint& {
      return points[std::min(first + i, points.size() - 1)];
    };
    const auto two_from = [&](std::size_t i) { return Minors{{point(i).at, point(i + 1).at}}; };
    Minors m0 = two_from(0), m1 = two_from(2), m2 = two_from(4), m3 = two_from(6);
    for (Index j = size() - 1; j >= 0; --j) {
      const double alpha = alpha_[j];
      const double square = beta_[j] * beta_[j];
      m0.extend(alpha, square);
      m1.extend(alpha, square);
      m2.extend(alpha, square);
      m3.extend(alpha, square);
      if (j % kStepsPerScaling != 0) continue;
      m0.rescale();
      m1.rescale();
      m2.rescale();
      m3.rescale();
    }
    const std::array<Minors, 4> minors{m0, m1, m2, m3};
    for (std::size_t i = 0; i < kBatch; ++i) {
      const Minors& two = minors[i / 2];
      point(i).count_below = static_cast<double>(two.sign_changes[i % 2]);
      point(i).resolvent = -two.previous[i % 2] / two.current[i % 2];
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
