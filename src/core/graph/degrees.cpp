#include "graph/degrees.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace graphmean {
namespace {

constexpr double kHubShare = 1.0 / 16;

// Linear between the entries, at a position counted from 0.
template <class Values>
double interpolate(const Values& values, double at) {
  const Index below = std::min(static_cast<Index>(at), values.size() - 1);
  const Index above = std::min(below + 1, values.size() - 1);
  return values[below] + (at - static_cast<double>(below)) * (values[above] - values[below]);
}

double log_hub_step(Index vertices) {
  return std::log(std::max(kHubShare * static_cast<double>(vertices), 2.0)) / (kHubKnots - 1);
}

// Rounds at the one threshold that gives the right sum, which keeps the order and moves least.
std::vector<Vertex> round_to_sum(const Vector& values, Vertex largest, double sum) {
  const Eigen::ArrayXd tie_breaker = Eigen::ArrayXd::LinSpaced(values.size(), 0, 1e-3);
  const Eigen::ArrayXd distinct = values.array() + tie_breaker;
  const auto rounded = [&](double shift) {
    return (distinct + shift).max(0).min(largest).cast<Vertex>();
  };
  double low = -1;
  double high = 2;
  for (int i = 0; i < 50; ++i) {
    const double middle = (low + high) / 2;
    const double total = rounded(middle).cast<double>().sum();
    (total < sum ? low : high) = middle;
    if (total == sum) break;
  }
  const Eigen::ArrayXi whole = rounded(high);
  return {whole.data(), whole.data() + whole.size()};
}

}  // namespace

// A value has length `bins`, and a bin has the length of the number of values.
Vector bin_means(const Vector& ascending, Index bins) {
  const Index count = ascending.size();
  Vector sums = Vector::Zero(bins);
  Index at = 0;
  Index bin = 0;
  for (Index i = 0; i < count; ++i) {
    for (const Index end = at + bins; at < end;) {
      const Index next = std::min(end, (bin + 1) * count);
      sums[bin] += static_cast<double>(next - at) * ascending[i];
      at = next;
      if (at == (bin + 1) * count) ++bin;
    }
  }
  return sums / std::max<Index>(count, 1);
}

Vector spread_bins(const Vector& means, Index count) { return bin_means(means, count); }

Vector sorted_degrees(const Graph& graph) {
  std::vector<Vertex> counts(graph.vertices());
  for (Vertex v = 0; v < graph.vertices(); ++v) ++counts[graph.degree(v)];
  Vector degrees(graph.vertices());
  double* next = degrees.data();
  for (Vertex degree = 0; next != degrees.data() + degrees.size(); ++degree) {
    next = std::fill_n(next, counts[degree], degree);
  }
  return degrees;
}

Vector hub_curve(const Vector& ascending) {
  Vector curve = Vector::Zero(kHubKnots);
  const double ratio = std::exp(log_hub_step(ascending.size()));
  double rank = 1;
  for (Index knot = 0; knot < kHubKnots && ascending.size() > 0; ++knot, rank *= ratio) {
    curve[knot] = interpolate(ascending.reverse(), rank - 1);
  }
  return curve;
}

std::vector<Vertex> degree_sequence(const Vector& profile, const Vector& hubs, Vertex vertices,
                                    double edges) {
  Vector degrees = spread_bins(profile.cwiseMax(0), vertices);
  const double step = log_hub_step(vertices);
  for (Index rank = 1; hubs.size() > 0 && static_cast<double>(rank) <= kHubShare * vertices;
       ++rank) {
    degrees[vertices - rank] = std::max(interpolate(hubs, std::log(rank) / step), 0.0);
  }
  // Weights below zero can leave an average out of order.
  std::sort(degrees.data(), degrees.data() + vertices);
  const double ends = 2 * std::round(edges);
  // Rounding makes up a small difference, and leaves the hubs alone.
  const double excess = std::clamp(degrees.sum() - ends, -0.02 * ends, 0.02 * ends);
  degrees = degrees.sum() > 0 ? degrees * ((ends + excess) / degrees.sum())
                              : Vector(Vector::Constant(vertices, ends / vertices));
  return round_to_sum(degrees, vertices - 1, ends);
}

}  // namespace graphmean
