// Permutation tests of whether groups of spectra differ (Dubey and Müller 2019).
#pragma once

#include <vector>

#include "stats/resampling.h"

namespace graphmean {

enum class Difference { kLocation, kSpread, kBoth };

// Some graphs of a sample, in groups. Each field has a row for each of them.
struct Comparison {
  Eigen::VectorXi members;  // their places in the sample
  Eigen::VectorXi groups;   // numbered from 0, each with two members or more
  Matrix spectra;
  Matrix covariates;  // centred and orthonormal columns to adjust for, possibly none
};

struct GroupTests {
  Vector statistics;
  Vector p_values;  // of each comparison alone
  Vector adjusted;  // holding the error rate over all the comparisons
};

// All the comparisons share the permutations of a sample of `size` graphs.
GroupTests test_groups(const std::vector<Comparison>& comparisons, Index size,
                       Difference difference, const Replicates& replicates, Context& context);

}  // namespace graphmean
