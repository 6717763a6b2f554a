// How often a sample with shared vertices joins each pair, and the graphs that this suggests.
#pragma once

#include <utility>
#include <vector>

#include "graph/graph.h"
#include "graph/pair_index.h"
#include "model/pool.h"

namespace graphmean {

class Consensus {
 public:
  // `members` holds the shared numbers of its vertices, which must include those of every graph
  // that the goal weighs.
  Consensus(const Pool& pool, Index goal, const std::vector<Vertex>& members, double edges);

  // The pairs that all graphs join, then the most frequent others, after noise has been added to
  // their log odds. A `blur` of 0 adds none, and 1 draws each pair with about its frequency. With
  // weights, each edge has its average one. A pair has the same luck in every consensus, so that
  // two of them differ only where their frequencies do.
  Graph draw(double blur) const;

  // The pairs that some graphs join and others do not.
  const Graph& open_pairs() const { return open_pairs_; }

  double frequency(Edge pair) const;

  // The frequency that adding (1) or removing (-1) an edge gives up, if the edge count is to be
  // kept. Overruling the whole sample costs more than anything else.
  double cost(Edge pair, float sign) const;

  // The cost of the way from the most frequent pairs to this graph, and the frequency that they
  // hold.
  double cost(const Graph& graph) const;
  double most_frequency() const { return most_frequency_; }

  // The edges that no graph has, and the pairs left out that all graphs have.
  std::pair<Index, Index> departures(const Graph& graph) const;

 private:
  struct Entry {
    double frequency;  // outside [0, 1] under some negative sample weights
    bool universal;
    double edge_weight;
    double luck;  // uniform on (0, 1)
  };

  Vertex vertices_;
  bool weighted_;
  PairIndex index_;
  std::vector<Entry> entries_;
  Graph open_pairs_;
  std::size_t edges_ = 0;
  std::size_t universal_ = 0;
  double most_frequency_ = 0;
  double least_cost_ = 0;  // of adding edges to the empty graph
  double threshold_ = 0;   // the frequency of the last pair in a draw with no blur
};

}  // namespace graphmean
