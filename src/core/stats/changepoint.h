// Changes in the mean of a series of spectra, by likelihood ratios and a wild bootstrap.
#pragma once

#include "stats/resampling.h"
#include "stats/series.h"

namespace graphmean {

struct Changes {
  Test test;  // of a constant mean
  Cuts cuts;
  Index degree;  // of a trend that describes the series better than any steps, or 0
};

struct Changepoint : Changes {
  Index strongest;  // the cut that matters most
};

// In both, each piece has at least `shortest` rows.

// Tests against a trend and up to four steps, and gives the best of those steps.
Changepoint find_changepoint(const Series& series, Index shortest, const Replicates& replicates,
                             Context& context);

// Tests against a trend and any number of steps, and gives those that are significant at `level`.
Changes find_segments(const Series& series, Index shortest, double level,
                      const Replicates& replicates, Context& context);

}  // namespace graphmean
