// Standard errors of a smoother's predictions, for unequal spread and repeated measures.
#pragma once

#include <vector>

#include "stats/smoother.h"
#include "support/context.h"

namespace graphmean {

struct Uncertainty {
  Matrix standard_errors;  // a row per point; NaN where a prediction rests on one cluster alone
  Vector freedom;          // Satterthwaite's degrees of freedom
};

// Sums the squared changes from leaving out each cluster of rows: HC3, or CR3 for larger clusters.
Uncertainty jackknife(const Smoother& smoother, const Matrix& points, const Matrix& residuals,
                      const std::vector<std::vector<Index>>& clusters, Context& context);

}  // namespace graphmean
