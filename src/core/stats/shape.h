// The shapes that the mean of a series can take.
#pragma once

#include "stats/cuts.h"

namespace graphmean {

// A polynomial in time from row `first` to row `last`, and level outside them.
struct Trend {
  Index degree = 0;  // at most 2, and 0 for no trend
  Index first = 0;
  Index last = 0;
};

// Steps at the cuts, or else a trend.
struct Shape {
  Cuts cuts;
  Trend trend = {};

  Index steps() const { return static_cast<Index>(cuts.size()); }
  Index parameters() const { return steps() + trend.degree; }
};

// The residuals of each column from its least-squares mean of this shape.
Matrix without_mean(Matrix columns, const Shape& shape);

// The straight trend over part of a series that best fits its centred columns, judged as cuts are.
// `squares` holds their sums of squares, all positive.
Trend best_ramp(const Matrix& columns, const Vector& squares);

}  // namespace graphmean
