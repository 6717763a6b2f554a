// Pairs of vertices worth flipping, with the predicted effect of each on the top eigenvalues.
#pragma once

#include <array>
#include <vector>

#include "graph/graph.h"
#include "support/linear_algebra.h"
#include "support/random.h"

namespace graphmean {

struct Flip {
  Edge pair;
  float sign;  // 1 adds an edge, and -1 removes one
};

// The same pair may come twice.
struct Candidates {
  std::vector<Flip> flips;
  Eigen::ArrayXXf effects;  // a row per flip, and a column per eigenvalue
};

class CandidateSource {
 public:
  // `urgency` weighs the eigenvalues.
  CandidateSource(const Graph& graph, const Eigenpairs& pairs, const Vector& urgency,
                  Random& random);

  Candidates draw(Index count);

 private:
  Vertex draw_vertex();
  Vertex draw_neighbour(Vertex v);
  Flip draw_flip();

  const Graph& graph_;
  Random& random_;
  Eigen::ArrayXXf loadings_;  // a column per vertex
  Eigen::ArrayXf values_;
  // Vertices in equal numbers; by their loadings, for long steps; by the inverse, for short ones.
  std::array<std::vector<Vertex>, 3> urns_;
};

}  // namespace graphmean
