#include "pairs.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace graphmean {
namespace {

// A stable counting sort.
template <class Key>
std::vector<Pair> sorted_by(const std::vector<Pair>& pairs, Vertex vertices, const Key& key) {
  std::vector<std::size_t> start(vertices + 1);
  for (const Pair& pair : pairs) ++start[key(pair) + 1];
  std::partial_sum(start.begin(), start.end(), start.begin());
  std::vector<Pair> sorted(pairs.size());
  for (const Pair& pair : pairs) sorted[start[key(pair)]++] = pair;
  return sorted;
}

}  // namespace

std::vector<Pair> merge_arcs(const EdgeList& arcs, const std::vector<double>& weights) {
  std::vector<Pair> pairs;
  pairs.reserve(arcs.edges.size());
  for (std::size_t i = 0; i < arcs.edges.size(); ++i) {
    const auto [a, b] = arcs.edges[i];
    const double weight = weights.empty() ? 1 : weights[i];
    if (a < b) pairs.push_back({{a, b}, weight, -HUGE_VAL});
    if (b < a) pairs.push_back({{b, a}, -HUGE_VAL, weight});
  }
  pairs = sorted_by(pairs, arcs.vertices, [](const Pair& pair) { return pair.ends.b; });
  pairs = sorted_by(pairs, arcs.vertices, [](const Pair& pair) { return pair.ends.a; });
  std::size_t kept = 0;
  for (const Pair& pair : pairs) {
    Pair& last = pairs[kept > 0 ? kept - 1 : 0];
    if (kept > 0 && last.ends.a == pair.ends.a && last.ends.b == pair.ends.b) {
      last.forward = std::max(last.forward, pair.forward);
      last.backward = std::max(last.backward, pair.backward);
    } else {
      pairs[kept++] = pair;
    }
  }
  pairs.resize(kept);
  return pairs;
}

}  // namespace graphmean
