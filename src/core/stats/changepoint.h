// The search for one change in the mean of a series of spectra (Dubey and Müller 2020).
#pragma once

#include "stats/resampling.h"

namespace graphmean {

struct Changepoint {
  Vector scan;   // for each split from `margin` rows on, the share of the variance it explains
  Index before;  // the rows before the best split
  Test test;
};

// Leaves at least `margin` rows on each side. With `dependent`, the null distribution comes from an
// autoregressive bootstrap, and otherwise from permutations.
Changepoint find_changepoint(const Matrix& spectra, Index margin, bool dependent,
                             const Replicates& replicates, Context& context);

}  // namespace graphmean
