// A k-d tree, which groups points into small cells and finds those near a place.
#pragma once

#include <vector>

#include "support/linear_algebra.h"

namespace graphmean {

class PointTree {
 public:
  // Halves the widest cell until none is wider than `widest`, and there are `least` cells or one
  // for each distinct point. A row of `points` that is not finite is in no cell.
  PointTree(const Matrix& points, Index least, double widest);

  std::vector<std::vector<Index>> cells() const;

  // The points of every cell that comes within `radius` of `place`.
  std::vector<Index> near(const Vector& place, double radius) const;

 private:
  struct Node {
    Index begin;  // in order_
    Index end;
    Vector low;  // the box around its points
    Vector high;
    Index halves = 0;  // the first of two adjacent nodes, or 0 for a cell
  };

  std::vector<Index> order_;
  std::vector<Node> nodes_;
};

}  // namespace graphmean
