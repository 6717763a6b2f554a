// Inverse iteration, for thread-like graphs (long paths, rings, strips, tails). Their top
// eigenvalues lie too close together for a polynomial, but their matrices are cheap to factorise.
#pragma once

#include <Eigen/SparseCholesky>

#include <vector>

#include "graph/graph.h"
#include "spectrum/convergence.h"
#include "support/context.h"

namespace graphmean {

// An order in which to eliminate the vertices, and what a factorisation then costs.
struct Elimination {
  Eigen::PermutationMatrix<Eigen::Dynamic> position;
  double fill = 0;        // entries of the factor
  double operations = 0;  // infinite if there are too many to run without an interruption
};

Elimination plan_elimination(const Graph& graph, Context& context);

// (shift - A)^-1, where A is the graph's matrix over `unit`.
class Resolvent {
 public:
  Resolvent(const Graph& graph, double unit, const Elimination& elimination, Context& context);

  // One step on the vectors of all but the first `settled` Ritz pairs, given A times them.
  Matrix improved(Matrix vectors, const Matrix& images, const Ritz& ritz, Index settled);
  // Of the last step.
  double shift() const { return shift_; }

 private:
  using Sparse = Eigen::SparseMatrix<double>;

  Index eigenvalues_above(double shift);
  void factorise_above(const Ritz& ritz, Index settled);

  const Elimination& elimination_;
  Context& context_;
  Sparse negated_;
  double shift_ = 0;
  Eigen::SimplicialLDLT<Sparse, Eigen::Upper, Eigen::NaturalOrdering<int>> factor_;
};

}  // namespace graphmean
