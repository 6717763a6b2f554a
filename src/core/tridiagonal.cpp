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

// The pivots of T - shift from the bottom up. Eight shifts at once hide the latency of division.
Tridiagonal::Sturm Tridiagonal::sturm(const std::vector<double>& shifts) const {
  constexpr Index kBatch = 8;
  using Batch = Eigen::Array<double, kBatch, 1>;
  const auto count = static_cast<Index>(shifts.size());
  Sturm result{Eigen::ArrayXd(count), Eigen::ArrayXd(count)};
  for (Index first = 0; first < count; first += kBatch) {
    const Index used = std::min(kBatch, count - first);
    Batch shift = Batch::Constant(2 * bound_);
    std::copy_n(shifts.begin() + first, used, shift.data());
    Batch pivot = Batch::Constant(HUGE_VAL);
    Batch signs = Batch::Zero();
    for (Index j = size() - 1; j >= 0; --j) {
      pivot = (alpha_[j] - shift) - beta_[j] * beta_[j] / pivot;
      signs += (pivot * 1e300).min(0.0).max(-1.0);  // -1 where negative, with no branch
    }
    result.count_below.segment(first, used) = -signs.head(used);
    result.resolvent.segment(first, used) = -pivot.head(used).inverse();
  }
  return result;
}

// The top `count` intervals that hold eigenvalues. Copies share an interval, and so cost nothing.
std::vector<Tridiagonal::Interval> Tridiagonal::bisect(std::size_t count, double resolution,
                                                       Context& context) const {
  std::vector<Interval> intervals{{-1.03 * bound_, 1.01 * bound_, 0, static_cast<double>(size())}};
  std::vector<Interval> halves;
  std::vector<double> middles;
  while (intervals[0].high - intervals[0].low > resolution) {
    context.checkpoint();
    middles.clear();
    for (const Interval& interval : intervals)
      middles.push_back((interval.low + interval.high) / 2);
    const Eigen::ArrayXd counts = sturm(middles).count_below;
    halves.clear();
    for (std::size_t i = 0; i < intervals.size() && halves.size() < count; ++i) {
      const auto [low, high, count_low, count_high] = intervals[i];
      const double below = std::clamp(counts[static_cast<Index>(i)], count_low, count_high);
      if (below < count_high) halves.push_back({middles[i], high, below, count_high});
      if (below > count_low) halves.push_back({low, middles[i], count_low, below});
    }
    intervals.swap(halves);
  }
  return intervals;
}

// The resolvent falls between its poles, and jumps up across one that has any weight to speak of.
std::vector<double> Tridiagonal::without_ghosts(const std::vector<Interval>& intervals,
                                                double resolution) const {
  std::vector<double> sides;
  for (const Interval& interval : intervals) {
    if (!sides.empty() && sides.back() < interval.high + 2 * resolution) {
      sides.back() = interval.low - resolution;
    } else {
      sides.insert(sides.end(), {interval.high + resolution, interval.low - resolution});
    }
  }
  const Eigen::ArrayXd resolvent = sturm(sides).resolvent;
  std::vector<double> values;
  for (Index i = 0; i < resolvent.size(); i += 2) {
    if (resolvent[i] > resolvent[i + 1]) values.push_back(sides[i] - resolution);
  }
  return values;
}

std::vector<RitzValue> Tridiagonal::top_values(Index count, double resolution,
                                               Context& context) const {
  const auto wanted = static_cast<std::size_t>(count);
  std::vector<double> values;
  for (std::size_t examined = wanted + 3; values.size() <= wanted; examined *= 2) {
    const std::vector<Interval> intervals = bisect(examined, resolution, context);
    values = without_ghosts(intervals, resolution);
    if (intervals.back().count_low == 0) break;
  }
  std::vector<RitzValue> top;
  for (std::size_t i = 0; i < std::min(wanted, values.size()); ++i) {
    const double above = i > 0 ? values[i - 1] - values[i] : bound_;
    const double below = i + 1 < values.size() ? values[i] - values[i + 1] : bound_;
    top.push_back({values[i], std::min(above, below)});
  }
  return top;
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
  for (int iteration = 0; iteration < 3; ++iteration) {
    for (Index j = m - 2; j >= 0 && iteration > 0; --j) x[j] -= ratio[j] * x[j + 1];
    x.array() *= inverse_pivot.array();
    for (Index j = 1; j < m; ++j) x[j] -= ratio[j - 1] * x[j - 1];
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
