// The geometric median of spectra, as a weighted mean, and its bootstrap.
#pragma once

#include "stats/resampling.h"

namespace graphmean {

// Weights that sum to one, under which the mean of the rows is their `prior`-weighted median.
Vector median_weights(const Matrix& spectra, const Vector& prior, Context& context);

// The median of each of many samples of the rows, drawn with replacement.
Matrix bootstrap_medians(const Matrix& spectra, const Vector& prior, const Replicates& replicates,
                         Context& context);

}  // namespace graphmean
