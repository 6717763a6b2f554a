#include "model/consensus.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <tuple>

#include "support/random.h"

namespace graphmean {
namespace {

// Log odds are taken within this distance of 0 and 1.
constexpr double kLeastFrequency = 1e-3;
// An average that negative sample weights have pushed through zero keeps this share of its size.
constexpr double kLeastWeight = 1e-3;

double edge_weight(const Pool::WeightTally& sums) {
  const double floor = kLeastWeight * sums.mean_size;
  if (!sums.negative) return std::max(sums.average, floor);
  if (!sums.positive) return std::min(sums.average, -floor);
  return sums.average != 0 ? sums.average : floor;
}

double log_odds(double p) { return std::log(p / (1 - p)); }

}  // namespace

Consensus::Consensus(const Pool& pool, Index goal, const std::vector<Vertex>& members, double edges)
    : vertices_(static_cast<Vertex>(members.size())),
      weighted_(pool.weighted()),
      index_(pool.pairs().size()) {
  std::vector<Vertex> position(*std::max_element(members.begin(), members.end()) + 1);
  for (Vertex v = 0; v < vertices_; ++v) position[members[v]] = v;
  EdgeList open{vertices_, {}};
  std::vector<double> frequencies;
  for (std::size_t i = 0; i < pool.pairs().size(); ++i) {
    const Pool::Tally& tally = pool.tally(i, goal);
    if (tally.graphs == 0) continue;
    const Edge pair{position.at(pool.pairs()[i].a), position.at(pool.pairs()[i].b)};
    const bool universal = tally.graphs == pool.graphs(goal);
    index_.insert(pair);
    entries_.push_back({tally.frequency, universal,
                        weighted_ ? edge_weight(pool.weight_tally(i, goal)) : 1,
                        std::max(Random(pool.pairs()[i].a, pool.pairs()[i].b).uniform(), 1e-12)});
    universal_ += universal ? 1 : 0;
    if (universal) continue;
    open.edges.push_back(pair);
    frequencies.push_back(tally.frequency);
  }
  open_pairs_ = Graph(open);
  edges_ = std::clamp(static_cast<std::size_t>(std::round(edges)), universal_, entries_.size());
  if (frequencies.empty()) return;
  const auto last = frequencies.begin() +
                    static_cast<Index>(std::min(edges_ - universal_, frequencies.size() - 1));
  std::nth_element(frequencies.begin(), last, frequencies.end(), std::greater<>());
  threshold_ = *last;
  most_frequency_ = std::accumulate(frequencies.begin(), last, static_cast<double>(universal_));
  for (const Edge pair : index_.pairs()) least_cost_ += std::min(cost(pair, 1), 0.0);
}

Graph Consensus::draw(double blur) const {
  struct Ranked {
    double key;
    double tie_breaker;
    std::size_t entry;
  };
  std::vector<Ranked> ranked;
  ranked.reserve(entries_.size());
  for (const Entry& entry : entries_) {
    const double chance = std::clamp(entry.frequency, kLeastFrequency, 1 - kLeastFrequency);
    // Sums of the same sample weights in another order must tie.
    const double key = blur > 0 ? log_odds(chance) + blur * log_odds(entry.luck)
                                : std::round(1e9 * entry.frequency);
    ranked.push_back({entry.universal ? HUGE_VAL : key,
                      weighted_ ? std::abs(entry.edge_weight) : entry.luck, ranked.size()});
  }
  const auto end = ranked.begin() + static_cast<Index>(edges_);
  std::nth_element(ranked.begin(), end, ranked.end(), [](const Ranked& x, const Ranked& y) {
    return std::tie(x.key, x.tie_breaker, x.entry) > std::tie(y.key, y.tie_breaker, y.entry);
  });
  std::vector<bool> chosen(entries_.size());
  for (auto pair = ranked.begin(); pair != end; ++pair) chosen[pair->entry] = true;
  EdgeList list{vertices_, {}};
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (chosen[i]) list.edges.push_back(index_.pairs()[i]);
    if (chosen[i] && weighted_) list.edge_weights.push_back(entries_[i].edge_weight);
  }
  return Graph(list);
}

double Consensus::frequency(Edge pair) const {
  const std::uint32_t i = index_.find(pair);
  if (i == PairIndex::kAbsent) return 0;
  return entries_[i].universal ? 1 : std::clamp(entries_[i].frequency, 0.0, 1.0);
}

double Consensus::cost(Edge pair, float sign) const {
  const std::uint32_t i = index_.find(pair);
  if (i == PairIndex::kAbsent || entries_[i].universal)
    return (i == PairIndex::kAbsent) == (sign > 0) ? 2 : -2;
  return sign * (threshold_ - entries_[i].frequency);
}

double Consensus::cost(const Graph& graph) const {
  double total = -least_cost_;
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    for (const Vertex u : graph.neighbours(v)) total += v < u ? cost({v, u}, 1) : 0;
  }
  return total;
}

std::pair<Index, Index> Consensus::departures(const Graph& graph) const {
  std::pair<Index, Index> counts{0, universal_};
  for (const Edge edge : graph.edge_list().edges) {
    const std::uint32_t i = index_.find(edge);
    if (i == PairIndex::kAbsent) {
      ++counts.first;
    } else if (entries_[i].universal) {
      --counts.second;
    }
  }
  return counts;
}

}  // namespace graphmean
