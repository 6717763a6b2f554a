// The tridiagonal matrix T of a Lanczos run, and its Ritz pairs.
#pragma once

#include <vector>

#include "context.h"
#include "linear_algebra.h"

namespace graphmean {

struct RitzPair {
  double value = 0;
  double residual = 0;
  Vector coordinates;  // of the unit Ritz vector, in the Lanczos basis
};

struct RitzValue {
  double value = 0;
  double separation = 0;  // from the nearest other Ritz value
};

// Without reorthogonalisation, T gains copies of the eigenvalues that have converged, and ghosts on
// their way to becoming copies (Cullum and Willoughby 1985). Neither adds weight to the spectral
// measure of T at e1, so everything here is read from that measure.
class Tridiagonal {
 public:
  void append(double diagonal, double subdiagonal);
  Index size() const { return static_cast<Index>(alpha_.size()); }

  // The `count` largest distinct Ritz values, or all if there are fewer. `resolution` is both their
  // accuracy and about the least distance at which two of them count as distinct.
  std::vector<RitzValue> top_values(Index count, double resolution, Context& context) const;

  // The Ritz pair that carries most weight near `shift`, by inverse iteration from e1.
  RitzPair pair_near(double shift) const;

  // The largest row sum, which bounds every Ritz value.
  double bound() const { return bound_; }

 private:
  struct Interval {
    double low;
    double high;
    double count_low;  // eigenvalues below each end
    double count_high;
  };
  struct Sturm {
    Eigen::ArrayXd count_below;
    Eigen::ArrayXd resolvent;  // e1' (shift - T)^-1 e1
  };

  Sturm sturm(const std::vector<double>& shifts) const;
  std::vector<Interval> bisect(std::size_t count, double resolution, Context& context) const;
  std::vector<double> without_ghosts(const std::vector<Interval>& intervals,
                                     double resolution) const;

  std::vector<double> alpha_;
  std::vector<double> beta_;  // The last one is the norm of the next Lanczos vector.
  double bound_ = 1;
};

}  // namespace graphmean
