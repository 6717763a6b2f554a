// A simple undirected graph, stored as adjacency lists.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace graphmean {

using Vertex = std::int32_t;

struct Edge {
  Vertex a;
  Vertex b;
};

// May hold loops and repeated edges.
struct EdgeList {
  Vertex vertices = 0;
  std::vector<Edge> edges;
  std::vector<double> edge_weights = {};  // one for each edge, or none
};

class Graph {
 public:
  struct Neighbours {
    const Vertex* first;
    const Vertex* last;
    const Vertex* begin() const { return first; }
    const Vertex* end() const { return last; }
  };

  Graph() = default;
  // Drops loops and repeats.
  explicit Graph(const EdgeList& list);

  Vertex vertices() const { return static_cast<Vertex>(offsets_.size() - 1); }
  std::size_t edges() const { return targets_.size() / 2; }
  Vertex degree(Vertex v) const { return static_cast<Vertex>(offsets_[v + 1] - offsets_[v]); }
  Neighbours neighbours(Vertex v) const {
    return {targets_.data() + offsets_[v], targets_.data() + offsets_[v + 1]};
  }
  bool weighted() const { return !edge_weights_.empty(); }
  // Of a weighted graph, in the order of the neighbours.
  const double* edge_weights(Vertex v) const { return edge_weights_.data() + offsets_[v]; }
  bool has_edge(Edge edge) const;
  EdgeList edge_list() const;

  // The graph with each of these pairs removed if it is an edge, and added if it is not.
  Graph flipped(const std::vector<Edge>& pairs) const;

  // The component that consists of `members`, with vertex v renamed position[v].
  Graph component(const std::vector<Vertex>& members, const std::vector<Vertex>& position) const;

 private:
  void drop_loops_and_repeats();

  std::vector<std::size_t> offsets_{0};
  std::vector<Vertex> targets_;
  std::vector<double> edge_weights_;
};

// How many edges of `graph` are missing from `other`, which has the same vertices.
std::size_t edges_missing(const Graph& graph, const Graph& other);

// The vertices first, ..., last - 1 by ascending degree.
std::vector<Vertex> sorted_by_degree(const Graph& graph, Vertex first, Vertex last);

}  // namespace graphmean
