#include "graph/pairs.h"

#include <algorithm>
#include <cmath>

#include "support/counting_sort.h"

namespace graphmean {

std::vector<Pair> merge_arcs(const EdgeList& arcs, const std::vector<double>& weights) {
  std::vector<Pair> pairs;
  pairs.reserve(arcs.edges.size());
  for (std::size_t i = 0; i < arcs.edges.size(); ++i) {
    const auto [a, b] = arcs.edges[i];
    const double weight = weights.empty() ? 1 : weights[i];
    if (a < b) pairs.push_back({{a, b}, weight, -HUGE_VAL});
    if (b < a) pairs.push_back({{b, a}, -HUGE_VAL, weight});
  }
  pairs = counting_sorted(pairs, [](const Pair& pair) { return pair.ends.b; });
  pairs = counting_sorted(pairs, [](const Pair& pair) { return pair.ends.a; });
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
