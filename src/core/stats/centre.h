// The mean and the geometric median of spectra, as weighted means, and their bootstrap.
#pragma once

#include "stats/resampling.h"

namespace graphmean {

// Weights that sum to one, under which the mean of the rows is their `prior`-weighted median.
Vector median_weights(const Matrix& spectra, const Vector& prior, Context& context);

// The mean or median of each of many samples of the rows, drawn with replacement.
Matrix bootstrap_centres(const Matrix& spectra, const Vector& prior, bool median,
                         const Replicates& replicates, Context& context);

}  // namespace graphmean
