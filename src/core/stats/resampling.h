// What the resampling tests share.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "support/context.h"
#include "support/linear_algebra.h"
#include "support/random.h"

namespace graphmean {

struct Replicates {
  Index count = 0;
  std::uint64_t seed = 0;
  Eigen::MatrixXi design;  // a permutation per row, counted from 0; empty for free permutations

  Random random(Index replicate) const { return {seed, static_cast<std::uint64_t>(replicate)}; }
  std::vector<Index> permutation(Index size, Index replicate) const;
  Matrix permuted(const Matrix& rows, Index replicate) const;
  Vector signs(Index size, Index replicate) const;  // each -1 or 1, for a wild bootstrap
};

// A column per statistic: its observed value, and then its value in each replicate.
Matrix resample(const Vector& observed, Index count, const std::function<Vector(Index)>& replicate,
                Context& context);

// The p-value of one such column, which is (1 + exceedances) / (1 + replicates).
double p_value(const Vector& statistic);

// Joins columns of statistics that are shaped like chi-squared into one column, which holds the
// largest of their scores. Its p-value allows for having looked at them all.
Vector strongest(const Matrix& statistics);

// For columns from strongest(), p-values that hold the error rate over all of them.
Vector step_down(const Matrix& scores);

// The variance below which these spectra differ by the eigensolver's error alone.
double noise_variance(const Matrix& spectra);

Matrix centred(const Matrix& rows);

// The map of centred rows to their principal axes, rescaled so that a noisy axis cannot hide a
// quiet one. Axes whose variance is below `noise` are left out.
Matrix whitening(const Matrix& rows, double noise);

}  // namespace graphmean
