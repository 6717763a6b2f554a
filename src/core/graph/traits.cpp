#include "graph/traits.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <vector>

#include "graph/clustering.h"
#include "graph/components.h"
#include "support/counting_sort.h"
#include "support/random.h"

namespace graphmean {
namespace {

// Averaging over the sample adds precision, so each graph gets what costs a few percent of its
// eigenvalues. An edge of a denser graph lies on more triangles, and so says more. R's
// is_block_like() allows for the noise that the upper limit leaves.
double wedge_samples(const Graph& graph) {
  const double degree = 2 * static_cast<double>(graph.edges()) / std::max(graph.vertices(), 1);
  return std::clamp(graph.vertices() / std::max(4.0, degree * degree / 100), 32.0, 4096.0);
}
Index weight_samples(Index arcs) {
  return std::min(arcs, std::clamp<Index>(arcs / 512, 256, 4096));
}

// A radix sort on the top three bytes of each float, which orders them to five digits, takes a
// fraction of the time of std::sort.
Vector sorted_profile(const Vector& values, Index bins) {
  struct Keyed {
    std::uint32_t key;
    std::uint32_t index;
  };
  const double scale = 1 / std::max(values.cwiseAbs().maxCoeff(), 1e-300);
  std::vector<Keyed> keyed(values.size());
  for (std::uint32_t i = 0; i < keyed.size(); ++i) {
    const auto value = static_cast<float>(scale * values[i]);
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    keyed[i] = {std::signbit(value) ? ~bits : bits | 0x80000000U, i};
  }
  for (const unsigned shift : {8U, 16U, 24U}) {
    keyed = counting_sorted(keyed, [shift](Keyed one) { return one.key >> shift & 0xffU; });
  }
  return bin_means(
      Vector::NullaryExpr(values.size(), [&](Index i) { return values[keyed[i].index]; }), bins);
}

// The sums of a row's weights, of their sizes and of their squares, in one pass.
Eigen::Array3d row_sums(const double* weights, Index count) {
  using Four = Eigen::Array4d;
  Four total = Four::Zero(), sizes = total, squares = total;
  Index i = 0;
  for (; i + 4 <= count; i += 4) {
    const Four four = Four::Map(weights + i);
    total += four;
    sizes += four.abs();
    squares += four.square();
  }
  Eigen::Array3d sums(total.sum(), sizes.sum(), squares.sum());
  for (; i < count; ++i)
    sums += Eigen::Array3d(weights[i], std::abs(weights[i]), weights[i] * weights[i]);
  return sums;
}

// 2 sqrt(v), with v the variance of a row's entries, summed along it and averaged over the rows in
// proportion to itself.
double bulk_edge(const Vector& squares, double total) {
  const auto n = static_cast<double>(squares.size());
  const double sum = squares.sum();
  if (sum == 0) return 0;
  const double varying = std::max(1 - total / sum * total / (n * (n - 1)), 0.0);
  return 2 * std::sqrt(varying * squares.dot(squares / sum));
}

void add_components(const Graph& graph, Traits& traits) {
  std::vector<double> sizes;
  for (const Component& component : find_components(graph, 0)) {
    sizes.push_back(static_cast<double>(component.members.size()));
  }
  traits.components = static_cast<double>(sizes.size());
  traits.component_sizes.setZero(Traits::kComponentSizes);
  double* largest = traits.component_sizes.data();
  std::partial_sort_copy(sizes.begin(), sizes.end(), largest, largest + Traits::kComponentSizes,
                         std::greater<>());
}

void add_weights(const Graph& graph, Traits& traits) {
  const auto arcs = static_cast<Index>(2 * graph.edges());
  Vector strengths(graph.vertices());
  Vector squares(graph.vertices());
  Vector sample(weight_samples(arcs));
  // Each graph has its own luck, which does not depend on the unit of its weights.
  const double* all = graph.edge_weights(0);
  Random random(arcs, static_cast<std::uint64_t>(
                          1e6 * std::atan2(std::abs(all[0]), std::abs(all[arcs / 2]))));
  // One weight from each of equal stretches of the rows.
  const auto place = [&](Index i) {
    const double at = static_cast<double>(i) + random.uniform();
    return static_cast<Index>(at * static_cast<double>(arcs) / static_cast<double>(sample.size()));
  };
  double total = 0;
  Index taken = 0;
  Index next = place(0);
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    const auto row = Vector::Map(graph.edge_weights(v), graph.degree(v));
    const Eigen::Array3d sums = row_sums(row.data(), row.size());
    total += sums[0];
    strengths[v] = sums[1];
    squares[v] = sums[2];
    const Index passed = graph.edge_weights(v) - all;
    for (; taken < sample.size() && next < passed + row.size();
         next = std::min(place(taken), arcs - 1)) {
      sample[taken++] = row[std::max<Index>(next - passed, 0)];
    }
  }
  traits.weight = strengths.sum() / static_cast<double>(arcs);
  traits.bulk_edge = bulk_edge(squares, total);
  traits.strengths = sorted_profile(strengths, Traits::kStrengthBins);
  traits.edge_weights = sorted_profile(sample, kProfileBins);
}

}  // namespace

Vector Traits::flat() const {
  Vector all(kFlatSize);
  all << weight, bulk_edge, clustering, components, component_sizes, hubs, strengths, edge_weights;
  return all;
}

Traits as_traits(const Vector& degrees, const Vector& flat) {
  Traits traits;
  traits.degrees = degrees;
  if (flat.size() < Traits::kFlatSize || !flat.allFinite()) return traits;
  Index at = 0;
  for (double* one : {&traits.weight, &traits.bulk_edge, &traits.clustering, &traits.components}) {
    *one = flat[at++];
  }
  const auto take = [&](Index count) { return flat.segment((at += count) - count, count); };
  traits.component_sizes = take(Traits::kComponentSizes);
  traits.hubs = take(kHubKnots);
  traits.strengths = take(Traits::kStrengthBins);
  traits.edge_weights = take(kProfileBins);
  return traits;
}

Traits traits_of(const Graph& graph, bool exact) {
  const Vector degrees = sorted_degrees(graph);
  Traits traits;
  traits.degrees = bin_means(degrees, kProfileBins);
  traits.hubs = hub_curve(degrees);
  traits.clustering = clustering(graph, exact ? HUGE_VAL : wedge_samples(graph));
  add_components(graph, traits);
  if (graph.weighted()) {
    add_weights(graph, traits);
    return traits;
  }
  traits.weight = graph.edges() > 0 ? 1 : 0;
  traits.bulk_edge = bulk_edge(degrees, degrees.sum());
  traits.strengths = Matrix::Map(traits.degrees.data(), kProfileBins / Traits::kStrengthBins,
                                 Traits::kStrengthBins)
                         .colwise()
                         .mean();
  traits.edge_weights.setConstant(kProfileBins, traits.weight);
  return traits;
}

}  // namespace graphmean
