// A simple undirected graph, stored as adjacency lists.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "graph/arcs.h"

namespace graphmean {

class Graph {
 public:
  struct Neighbours {
    const Vertex* first;
    const Vertex* last;
    const Vertex* begin() const { return first; }
    const Vertex* end() const { return last; }
  };

  Graph() = default;
  // Drops loops, and gives a repeated edge the largest of its weights.
  explicit Graph(const EdgeList& list);
  // Each arc must have an equal reverse, and none may be a loop or a repeat.
  explicit Graph(Arcs arcs) : arcs_(std::move(arcs)) {}

  Vertex vertices() const { return arcs_.vertices(); }
  std::size_t edges() const { return arcs_.heads.size() / 2; }
  Vertex degree(Vertex v) const {
    return static_cast<Vertex>(arcs_.offsets[v + 1] - arcs_.offsets[v]);
  }
  Neighbours neighbours(Vertex v) const {
    return {arcs_.heads.data() + arcs_.offsets[v], arcs_.heads.data() + arcs_.offsets[v + 1]};
  }
  bool weighted() const { return arcs_.weighted(); }
  // Of a weighted graph, in the order of the neighbours.
  const double* edge_weights(Vertex v) const {
    return arcs_.edge_weights.data() + arcs_.offsets[v];
  }
  bool has_edge(Edge edge) const;
  const Arcs& arcs() const { return arcs_; }
  // In ascending order, with the lower end first.
  EdgeList edge_list() const;

  // The graph with each of these pairs removed if it is an edge, and added if it is not.
  Graph flipped(const std::vector<Edge>& pairs) const;

  // The component that consists of `members`, with vertex v renamed position[v].
  Graph component(const std::vector<Vertex>& members, const std::vector<Vertex>& position) const;

 private:
  Arcs arcs_;
};

// The vertices first, ..., last - 1 by ascending degree.
std::vector<Vertex> sorted_by_degree(const Graph& graph, Vertex first, Vertex last);

}  // namespace graphmean
