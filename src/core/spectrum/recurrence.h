// Two independent Lanczos recurrences that share each product with the adjacency matrix.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "spectrum/adjacency.h"
#include "spectrum/tridiagonal.h"
#include "support/context.h"

namespace graphmean {

// Keeps two vectors per run and never reorthogonalises, so memory and the cost of a step stay
// linear in the edges. Tridiagonal deals with the ghost eigenvalues that this brings.
class Recurrence {
 public:
  // What one run has produced. `probes` holds the products of each Lanczos vector with two random
  // vectors that both runs share, which lets them compare Ritz vectors without forming them.
  struct Run {
    Tridiagonal matrix;
    std::array<std::vector<double>, 2> probes;
  };

  // Works in the orthogonal complement of the columns of `deflated`. One seed gives one sequence.
  Recurrence(const Adjacency& adjacency, const Matrix& deflated, std::uint64_t seed,
             Context& context);

  void step();
  const std::array<Run, 2>& runs() const { return runs_; }

  // Adds run r's current Lanczos vector, times weights[r][i], to column i of sums[r].
  void accumulate(const std::array<Vector, 2>& weights, std::array<Matrix, 2>& sums);

 private:
  template <class Body>
  void for_each_block(const Body& body);
  Twin advance(Twin along_current);

  const Adjacency& adjacency_;
  const Matrix& deflated_;
  Context& context_;
  TwinVector current_;  // The vectors are left unnormalised, which saves a pass over them.
  TwinVector other_;    // The previous vector, until the next one overwrites it.
  TwinVector probes_;
  Twin current_norm_ = Twin::Ones();
  Twin previous_norm_ = Twin::Ones();
  Eigen::Array<double, 6, Eigen::Dynamic> block_sums_;
  std::array<Run, 2> runs_;
};

}  // namespace graphmean
