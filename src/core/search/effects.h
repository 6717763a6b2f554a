// What moves will do to a graph's modes, by perturbation theory.
#pragma once

#include <vector>

#include "search/moves.h"

namespace graphmean {

struct Effects {
  Eigen::ArrayXXf changes;  // a row per move, and a column per mode
  Eigen::ArrayXf risks;     // the likely squared error of each row
};

// With p the change in the matrix times the eigenvector u, an eigenvalue moves by u'p + p'Rp to
// second order, where R is the resolvent there, without u. The second part is all that a vertex
// outside the eigenvector's component feels.
class EffectModel {
 public:
  EffectModel(const Graph& graph, const Modes& modes);

  Effects of(const std::vector<Move>& moves);

 private:
  void add_unknown_modes(Vertex v, const Eigen::Ref<const Eigen::ArrayXf>& push);
  void add_known_modes(const Vertex* vertices, Index count);

  const Graph& graph_;
  const Eigen::ArrayXXf loadings_;  // a column per vertex
  const Eigen::ArrayXf sides_;
  const Eigen::ArrayXf values_;  // on their own sides
  Eigen::ArrayXXf spacings_;     // column j holds each value less that of mode j
  Eigen::ArrayXXf moments_;  // at each vertex: the weight, mean and variance of the unknown modes
  float slight_coupling_;
  Eigen::ArrayXXf pushes_;  // p at each vertex of one move
  Eigen::ArrayXf second_order_;
  Eigen::ArrayXf coupling_;
};

}  // namespace graphmean
