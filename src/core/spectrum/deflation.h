// Eigenvalues with multiplicity, from a solver that may overlook copies.
#pragma once

#include <functional>

#include "support/accuracy.h"
#include "support/linear_algebra.h"

namespace graphmean {

// The error that the solvers allow in an eigenvalue, relative to the largest.
constexpr double kAccuracy = 1e-9;

// What one pass of a solver found. Only a pass that finishes the job may leave out the vectors.
struct Pass {
  Eigenpairs pairs;       // in any order
  double complete_above;  // no larger eigenvalue was overlooked
};

// Seeks the `wanted` largest eigenvalues in the orthogonal complement of those found.
using Solver = std::function<Pass(const Eigenpairs& found, Index wanted)>;

// Repeats the solver until the `count` largest eigenvalues are certain. Any further ones in the
// result are estimates.
Eigenpairs solve_by_deflation(const Solver& solver, Index vertices, Index count);

// The `count` largest of these pairs, in descending order.
Eigenpairs largest(const Eigenpairs& pairs, Index count);

}  // namespace graphmean
