// Standard errors of a smoother's predictions, for unequal spread and repeated measures.
#pragma once

#include "stats/smoother.h"

namespace graphmean {

struct Uncertainty {
  Matrix standard_errors;  // a row per point; NaN where a prediction rests on one cluster alone
  Vector freedom;          // Satterthwaite's degrees of freedom
};

// Sums the squared changes from leaving out each of G clusters, times (G - 1) / G.
Uncertainty jackknife(const Smoother& smoother, const Matrix& points, const Matrix& y,
                      const Clusters& clusters, Context& context);

}  // namespace graphmean
