// What the sums of a symmetric matrix's rows tell about its spectrum.
#pragma once

#include <algorithm>
#include <cmath>

namespace graphmean {

class Extent {
 public:
  explicit Extent(double size) : size_(size) {}

  // The sums of one row's entries, of their magnitudes and of their squares.
  void add_row(double sum, double strength, double squares) {
    const double variance = std::max(squares - sum * sum / size_, 0.0);
    strongest_ = std::max(strongest_, strength);
    heaviest_ = std::max(heaviest_, squares);
    squares_ += squares;
    deviations_ += std::sqrt(variance);
    variances_ += variance;
    squared_variances_ += variance * variance;
  }

  // No eigenvalue is larger in magnitude: the largest absolute row sum, or the Frobenius norm.
  double norm_bound() const { return std::max(std::min(strongest_, std::sqrt(squares_)), 1.0); }

  // The rest are guesses. With independent entries, the spectrum would end at twice the root of a
  // row's variance (Wigner). This takes a typical row.
  double bulk_edge() const { return 2 * deviations_ / size_; }

  // This lets heavy rows count for more, and allows for the heaviest as the centre of a star.
  double outer_edge() const {
    return std::sqrt(std::max(variances_ > 0 ? 4 * squared_variances_ / variances_ : 0, heaviest_));
  }

 private:
  double size_;
  double strongest_ = 0;
  double heaviest_ = 0;
  double squares_ = 0;
  double deviations_ = 0;
  double variances_ = 0;
  double squared_variances_ = 0;
};

}  // namespace graphmean
