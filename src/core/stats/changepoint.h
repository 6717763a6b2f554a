// Changes in the mean of a series of spectra, by likelihood ratios and a wild bootstrap.
#pragma once

#include "stats/resampling.h"
#include "stats/shape.h"

namespace graphmean {

struct SeriesSample {
  Matrix spectra;
  Matrix covariates;  // centred and orthonormal columns to adjust for, possibly none
  bool dependent;
  Index shortest;  // the fewest rows between steps
};

struct Changes {
  double statistic;
  double p_value;  // of a constant mean
  Cuts cuts;
  Trend trend;  // one that describes the series better than any steps, or none
};

struct Changepoint : Changes {
  Index main_cut;
};

// Tests against trends and up to four steps, and gives the best of those steps.
Changepoint find_changepoint(const SeriesSample& sample, const Replicates& replicates,
                             Context& context);

// Tests against trends and any number of steps, and gives those that are significant at `level`.
// A trend is cut once.
Changes find_segments(const SeriesSample& sample, double level, const Replicates& replicates,
                      Context& context);

}  // namespace graphmean
