// Arcs grouped by their tail: what every form of graph becomes before it is cleaned.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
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

// The arcs that leave v are those from offsets[v] up to offsets[v + 1]. An edge is two arcs.
struct Arcs {
  std::vector<std::size_t> offsets{0};
  std::vector<Vertex> heads;
  std::vector<double> edge_weights;  // one for each arc, or none if all weigh 1

  Vertex vertices() const { return static_cast<Vertex>(offsets.size() - 1); }
  bool weighted() const { return !edge_weights.empty(); }
  double weight(std::size_t arc) const { return weighted() ? edge_weights[arc] : 1; }

  // Keeps, in their order, the arcs for which keep(tail, arc, its new position) holds.
  template <class Keep>
  void keep_if(const Keep& keep) {
    std::size_t kept = 0;
    std::size_t arc = 0;
    const bool has_weights = weighted();
    for (Vertex v = 0, count = vertices(); v < count; ++v) {
      for (const std::size_t end = offsets[v + 1]; arc < end; ++arc) {
        const bool stays = keep(v, arc, kept);
        heads[kept] = heads[arc];
        if (has_weights) edge_weights[kept] = edge_weights[arc];
        kept += stays ? 1 : 0;
      }
      offsets[v + 1] = kept;
    }
    heads.resize(kept);
    if (has_weights) edge_weights.resize(kept);
  }
};

// Says why a graph cannot be used. what() is a key, which the caller puts into words.
struct Unusable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The next three are views of the caller's memory.

// All the tails and then all the heads, counted from 1.
template <class End>
struct EndColumns {
  Vertex vertices;
  std::size_t size;
  const End* ends;
  const double* edge_weights;  // or null
};

template <class Entry>
struct DenseMatrix {
  Vertex vertices;
  std::size_t size;
  const Entry* entries;
};

// Compressed columns.
struct SparseMatrix {
  Vertex vertices;
  std::size_t size;
  const int* starts;
  const int* rows;
  const double* entries;  // or null for a pattern
};

// Each row gives one arc, or with `both_ways` two. Throws if an end is no vertex.
template <class End>
Arcs listed_arcs(const EndColumns<End>& list, bool both_ways);
Arcs listed_arcs(const EdgeList& list);

// The entries off the diagonal that are not zero, in ascending order. Counts the diagonal's in
// `loops`.
template <class Entry>
Arcs matrix_arcs(const DenseMatrix<Entry>& matrix, std::size_t& loops);

// The stored entries as they are. Not even their heads have been checked.
Arcs stored_arcs(const SparseMatrix& matrix);

// Makes of those what matrix_arcs() gives. Throws if a head is no vertex.
void drop_zeros_and_loops(Arcs& arcs, std::size_t& loops);

// Each arc turned round, in ascending order.
Arcs reversed(const Arcs& arcs);

// Each arc as it is and turned round.
Arcs with_reverses(const Arcs& arcs);

}  // namespace graphmean
