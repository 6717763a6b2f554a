// The tridiagonal matrix T of a Lanczos run.
#pragma once

#include <vector>

#include "support/linear_algebra.h"

namespace graphmean {

struct RitzPair {
  double value = 0;
  double residual = 0;
  Vector coordinates;  // of the unit Ritz vector, in the Lanczos basis
};

// What a Sturm sequence tells about one point of the real line.
struct SturmPoint {
  double at = 0;
  double count_below = 0;  // eigenvalues of T
  double resolvent = 0;    // e1' (at - T)^-1 e1
};

class Tridiagonal {
 public:
  // Evaluating this many points takes as long as evaluating one.
  static constexpr std::size_t kBatch = 8;

  void append(double diagonal, double subdiagonal);
  Index size() const { return static_cast<Index>(alpha_.size()); }

  // The largest row sum, which bounds every Ritz value.
  double bound() const { return bound_; }

  // Fills in the count and the resolvent of each point.
  void evaluate(std::vector<SturmPoint>& points) const;

  // The Ritz pair that carries most weight near `shift`, by inverse iteration from e1.
  RitzPair pair_near(double shift) const;

 private:
  std::vector<double> alpha_;
  std::vector<double> beta_;  // The last one is the norm of the next Lanczos vector.
  double bound_ = 1;
};

}  // namespace graphmean
