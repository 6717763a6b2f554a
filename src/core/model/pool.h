// The pairs that any graph of a sample joins, summed under several sets of sample weights.
#pragma once

#include <vector>

#include "graph/graph.h"
#include "graph/pair_index.h"
#include "support/linear_algebra.h"

namespace graphmean {

class Pool {
 public:
  // One pair, under one set of sample weights.
  struct Tally {
    double frequency = 0;
    int graphs = 0;  // those with this edge and a sample weight other than zero
  };
  struct WeightTally {
    double average = 0;
    double mean_size = 0;  // under the sizes of the sample weights
    bool positive = false;
    bool negative = false;
  };

  Pool(Index goals, bool weighted) : goals_(goals), weighted_(weighted), graphs_(goals) {}

  // `ids` gives the shared number of each vertex, and `sample_weights` this graph's in each goal.
  void add(const Graph& graph, const std::vector<Vertex>& ids, const Vector& sample_weights);

  const std::vector<Edge>& pairs() const { return index_.pairs(); }
  bool weighted() const { return weighted_; }
  int graphs(Index goal) const { return graphs_[goal]; }
  const Tally& tally(std::size_t pair, Index goal) const { return tallies_[pair * goals_ + goal]; }
  const WeightTally& weight_tally(std::size_t pair, Index goal) const {
    return weight_tallies_[pair * goals_ + goal];
  }

 private:
  Index goals_;
  bool weighted_;
  std::vector<int> graphs_;
  PairIndex index_;
  std::vector<Tally> tallies_;
  std::vector<WeightTally> weight_tallies_;
};

}  // namespace graphmean
