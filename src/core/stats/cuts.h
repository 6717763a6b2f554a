// Where to cut a series into pieces of constant mean, by least squares. A cut is the number of rows
// before it. A set of cuts is judged by the product of the columns' residual sums of squares, so
// that no column's scale matters.
#pragma once

#include <vector>

#include "support/linear_algebra.h"

namespace graphmean {

using Cuts = std::vector<Index>;  // ascending

class CutSearch {
 public:
  // Starts from `cuts`, which leave these residual sums of `squares`, all positive. Every piece
  // keeps at least `shortest` rows.
  CutSearch(const Matrix& series, Cuts cuts, Vector squares, Index shortest);

  // Each of these then moves every cut to the best place between its neighbours.
  Cuts with_more(Index count) &&;  // adds up to `count`, and none only if there is no room
  Cuts without_weakest() &&;
  Cuts settled() &&;

 private:
  struct Split {
    Index begin, cut, end;
    double kept;  // the share of the product that it leaves
  };

  Index bound(Index i) const;  // the start, then each cut, then the end
  Vector gain(Index begin, Index cut, Index end) const;
  Split best_split(Index begin, Index end, const Vector& inverse_squares) const;
  std::vector<Split> candidates() const;

  Matrix sums_;  // a column of running sums for each time
  Cuts cuts_;
  Vector squares_;
  Index shortest_;
};

}  // namespace graphmean
