// Small changes to a graph, and how the search draws them.
#pragma once

#include <array>
#include <vector>

#include "graph/graph.h"
#include "model/consensus.h"
#include "spectrum/target.h"
#include "support/random.h"

namespace graphmean {

struct Flip {
  Edge pair;
  float sign;  // 1 adds an edge, and -1 removes one
};

// One flip; two that move an end of an edge, and keep the edge count; or four that cross two edges,
// and keep the degrees. The flips form a walk, in which each starts where the last one ended.
struct Move {
  std::array<Flip, 4> flips;
  int size;

  const Flip* begin() const { return flips.data(); }
  const Flip* end() const { return flips.data() + size; }
};

// Which moves may be drawn.
struct Repertoire {
  const Consensus* consensus = nullptr;  // if there is one, flips of its open pairs
  bool free_flips = true;                // flips of any pair
  bool compound = false;                 // moves of two and four flips
};

class MoveSource {
 public:
  // `urgency` weighs the modes.
  MoveSource(const Graph& graph, const Modes& modes, const Vector& urgency, Repertoire repertoire,
             Random& random);

  // The same move may come twice.
  std::vector<Move> draw(Index count);

 private:
  Vertex draw_vertex();
  Vertex draw_partner(Vertex v);
  Vertex draw_neighbour(const Graph& graph, Vertex v);
  Flip flip_of(Edge pair) const;
  Move draw_open_flip();
  Move draw_free_move();

  const Graph& graph_;
  const Repertoire repertoire_;
  Random& random_;
  // Vertices in equal numbers; by their loadings, for long steps; by the inverse, for short ones.
  std::array<std::vector<Vertex>, 3> urns_;
  std::vector<Vertex> open_vertices_;
};

}  // namespace graphmean
