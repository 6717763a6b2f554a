// Permutation tests of whether groups of spectra differ (Dubey and Müller 2019).
#pragma once

#include "stats/resampling.h"

namespace graphmean {

enum class Difference { kLocation, kSpread, kBoth };

// Groups are numbered from 0, and each has two members or more.
Test test_groups(const Matrix& spectra, const Eigen::VectorXi& groups, Difference difference,
                 const Replicates& replicates, Context& context);

}  // namespace graphmean
