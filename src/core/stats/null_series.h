// Series like an observed one, but with the mean of a simpler fit.
#pragma once

#include <vector>

#include "stats/resampling.h"
#include "stats/series.h"

namespace graphmean {

class NullSeries {
 public:
  // `better` is the best alternative to `base`.
  NullSeries(const SeriesFit& base, const SeriesFit& better, bool dependent);

  // A wild bootstrap of the innovations, which keeps each row's spread. Without dependence, a
  // permutation of the residuals.
  Matrix draw(const Replicates& replicates, Index replicate) const;

 private:
  Matrix means_;
  Matrix innovations_;
  std::vector<Arma> models_;
};

}  // namespace graphmean
