// The top eigenvalues that a block model's graphs have on average.
#pragma once

#include <optional>

#include "model/block_model.h"
#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

// With m the solution of the quadratic vector equation (Ajanki, Erdős and Krüger)
//
//   1 / m_a = z + P_aa - sum_b n_b P_ab (1 - P_ab) m_b,
//
// the i-th expected eigenvalue is the z that equals the i-th eigenvalue of this matrix:
//
//   P_ab sqrt(n_a n_b) + delta_ab (sum_c n_c P_ac (1 - P_ac) m_c - P_aa).
//
// At m = 0 it has the eigenvalues of the expected adjacency matrix.
Matrix effective_matrix(const BlockModel& model, const Vector& m);

// For each i, v' M v, with v column i of `vectors` and M the effective matrix at column i of `m`.
Vector rayleigh_quotients(const BlockModel& model, const Matrix& m, const Matrix& vectors);

// The noise around the expected adjacency matrix.
class Bulk {
 public:
  explicit Bulk(const BlockModel& model);

  // The least z at which the equation has a positive solution.
  double edge();

  // The solution at z, or at the edge if z lies below it.
  Vector stieltjes(double z);

 private:
  std::optional<Vector> solve(double z) const;

  Vector diagonal_;
  Matrix variance_;
  std::optional<double> edge_;
};

// One value per block. With `correct`, those of drawn graphs; without, of the expected matrix.
Vector expected_spectrum(const BlockModel& model, bool correct, Context& context);

}  // namespace graphmean
