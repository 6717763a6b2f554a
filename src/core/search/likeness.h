// The ways in which a graph should stay like the sample while its spectrum moves.
#pragma once

#include <memory>
#include <vector>

#include "search/goal.h"
#include "search/moves.h"

namespace graphmean {

// One measure of one graph, which follows the moves that are planned for it.
class Term {
 public:
  struct Standing {
    double lacking;  // how far the measure should rise, or may fall if this is negative
    double slack;    // a difference that hardly matters
    bool is_limit;   // whether the measure may be as low as it likes
  };

  virtual ~Term() = default;
  virtual Standing standing() const = 0;
  virtual double change(const Move& move) = 0;
  virtual void apply(const Move& /*move*/) {}
  // A factor on the worth of a move, which chooses among equally useful ones.
  virtual double preference(const Move& /*move*/) const { return 1; }
  // For what should be as low as it can, with no limit: how much the logarithm of the gap must fall
  // to be worth the graph's level of it, or a move's change in that.
  virtual double price() const { return 0; }
  virtual double price(const Move& /*move*/) const { return 0; }
};

using Terms = std::vector<std::unique_ptr<Term>>;

// Zero while every term is within its slack. It grows slowly, so that no one term rules it.
double unlikeness(const Terms& terms);

// What the goal asks for, worked out once for the vertices of the start.
class Likeness {
 public:
  // A consensus keeps its edge count and its frequent edges. Any other graph keeps its edge count
  // and degrees and, if `in_full`, its clustering and components.
  Likeness(const Goal& goal, const Graph& start, const Consensus* consensus, bool in_full);

  Terms terms(const Graph& graph, Random& random) const;

 private:
  const Consensus* consensus_;
  double edges_;
  double edge_slack_;
  std::vector<Vertex> degrees_;  // ascending
  double degree_limit_ = 0;      // on the sum of the differences from those
  double clustering_ = NAN;
  std::vector<Vertex> component_sizes_;
};

}  // namespace graphmean
