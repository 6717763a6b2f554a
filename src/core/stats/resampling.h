// What the resampling tests share.
#pragma once

#include <cstdint>
#include <functional>

#include "support/context.h"
#include "support/linear_algebra.h"
#include "support/random.h"

namespace graphmean {

struct Replicates {
  Index count = 0;
  std::uint64_t seed = 0;
  Eigen::MatrixXi design;  // a permutation per row, counted from 0; empty for free permutations

  Random random(Index replicate) const { return {seed, static_cast<std::uint64_t>(replicate)}; }
  Matrix permuted(const Matrix& rows, Index replicate) const;
};

struct Test {
  double statistic = 0;
  double p_value = 1;
};

// The p-value is (1 + exceedances) / (1 + replicates).
Test resampling_test(double observed, Index count, const std::function<double(Index)>& replicate,
                     Context& context);

// The variance below which these spectra differ by the eigensolver's error alone.
double noise_variance(const Matrix& spectra);

Matrix centred(const Matrix& rows);

}  // namespace graphmean
