// The choice of each round's polynomial filter.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "spectrum/convergence.h"
#include "spectrum/extent.h"

namespace graphmean {

// A Chebyshev polynomial, which stays small on [low, cut] and grows fastest outside.
struct Filter {
  double low = -1;
  double cut = 1;
  Index degree = 1;
  double top = 1;              // about the eigenvalue that grows fastest
  bool stirs = true;           // whether to add fresh noise to the basis first
  bool should_finish = false;  // whether the request is likely to be met after it

  // The logarithm of its growth per degree.
  double rate(double value) const {
    return std::acosh(std::max(std::abs(2 * value - low - cut) / (cut - low), 1.0));
  }
};

class Schedule {
 public:
  // The first `known` vectors of the block come from a similar graph. A careful schedule is for
  // graphs that have defeated an ordinary one: it trusts no guess, and asks for doubles throughout.
  Schedule(const Extent& extent, Index wanted, Index known, bool careful);

  const Filter& filter() const { return filter_; }
  // Counts the filter as applied.
  const Filter& use_filter();
  // The products that the filters have taken.
  Index steps() const { return steps_; }
  // Whether floats have given all that they can.
  bool needs_doubles() const { return needs_doubles_; }

  // The logarithm of how far the filters have amplified a value since the last stir.
  double gain(double value) const;

  // Looks for eigenvalues below the filter's interval, and leaves out the pairs that stay on them.
  Ritz screened(const Ritz& ritz);
  // Plans the next filter, from the screened outcome of the last.
  void observe(const Ritz& ritz, const Vector& excess);

 private:
  void note_progress(const Ritz& ritz, const Vector& excess);
  void place_cut(const Ritz& ritz);
  void choose_degree(const Ritz& ritz, const Vector& excess);
  double float_noise(double value) const;

  Index wanted_;
  Index known_;
  double norm_bound_;
  double narrowest_;
  Filter filter_;
  std::vector<Filter> used_;
  Index steps_ = 0;
  Index longest_;  // the highest degree that a round may have
  bool cut_is_guess_;
  bool value_is_shared_ = false;
  bool needs_doubles_;
  bool has_filtered_ = false;
  bool captured_ = false;  // whether an eigenvalue from below has taken over a vector that we need
  double lowest_ = 0;      // about the lowest eigenvalue that the block holds
  double unwanted_ = -HUGE_VAL;  // about the largest eigenvalue beyond the block
  double residual_ = HUGE_VAL;   // the largest among the wanted pairs
};

}  // namespace graphmean
