// What moves will do to a graph's modes, by perturbation theory.
#pragma once

#include <array>
#include <vector>

#include "search/moves.h"
#include "support/simd.h"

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

  // The squared residual after each move, to first order, with each entry held under its ceiling.
  std::vector<float> rough_losses(const std::vector<Move>& moves, const Eigen::ArrayXf& residual,
                                  const Eigen::ArrayXf& ceiling) const;

  Effects of(const std::vector<Move>& moves) const;

 private:
  // Modes are handled a group at a time, and the last group is filled up with zeros.
  using Group = Lanes<float, 8>;
  using Groups = std::vector<Group>;

  // The unknown modes, as one vertex sees them.
  struct Remainder {
    float weight;
    float mean;
    float variance;
  };

  // The vertices of a move, and p at each of them for one group.
  struct Walk {
    std::array<Vertex, 4> vertices;
    std::array<Group, 4> pushes;
    int length;
  };

  void append(const Eigen::ArrayXf& values, float filler, Groups& groups) const;
  const Group& loadings(Vertex v, Index group) const { return loadings_[v * groups_ + group]; }
  Group first_order(const Move& move, Index group) const;
  Walk walk_of(const Move& move, Index group) const;
  Group through_unknown_modes(const Walk& walk, Index group) const;
  Group through_known_modes(const Walk& walk, Index group) const;

  Index modes_;
  Index groups_;
  Groups loadings_;  // vertex by vertex
  Groups sides_;
  Groups values_;    // on their own sides
  Groups spacings_;  // for each mode in turn, each value less that of the mode
  std::vector<Remainder> remainders_;
};

}  // namespace graphmean
