#include "model/pool.h"

#include <cmath>

namespace graphmean {

void Pool::add(const Graph& graph, const std::vector<Vertex>& ids, const Vector& sample_weights) {
  const EdgeList list = graph.edge_list();
  std::vector<std::size_t> rows;
  rows.reserve(list.edges.size());
  for (const Edge edge : list.edges)
    rows.push_back(goals_ * index_.insert({ids.at(edge.a), ids.at(edge.b)}));
  tallies_.resize(goals_ * index_.size());
  if (weighted_) weight_tallies_.resize(tallies_.size());
  for (Index goal = 0; goal < goals_; ++goal) {
    const double share = sample_weights[goal];
    if (share == 0) continue;
    ++graphs_[goal];
    for (std::size_t i = 0; i < rows.size(); ++i) {
      Tally& tally = tallies_[rows[i] + goal];
      tally.frequency += share;
      ++tally.graphs;
      if (!weighted_) continue;
      const double weight = graph.weighted() ? list.edge_weights[i] : 1;
      WeightTally& sums = weight_tallies_[rows[i] + goal];
      sums.average += share * weight;
      sums.mean_size += std::abs(share * weight);
      (weight < 0 ? sums.negative : sums.positive) = true;
    }
  }
}

}  // namespace graphmean
