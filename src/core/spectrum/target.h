// A graph's eigenpairs, set against a spectrum that it should have.
#pragma once

#include "graph/graph.h"
#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

struct Target {
  Vector values;     // descending
  Index lowest = 0;  // how many of them are the smallest eigenvalues

  Index rank() const { return values.size() - lowest; }
};

// The smallest eigenvalues appear as the largest of minus the matrix, so that one rule serves both
// ends. The modes that the target names come first, and then the guards: the next ones inwards,
// which must not overtake them.
struct Modes {
  Index named = 0;
  Vector sides;  // 1 for the top end, and -1 for the bottom
  Vector values;
  Vector aims;  // for a guard, that of the last named mode on its side
  Matrix vectors;

  Vector residual() const { return aims - values; }
  double gap() const { return residual().head(named).norm(); }
};

// `accuracy` is the error allowed in a value, relative to the largest, or 0 for the solver's best.
// There are vectors only if there are guards.
Modes modes_of(const Graph& graph, const Target& target, Index guards, double accuracy,
               Context& context);

// The named values, in the order and with the signs of the target's.
Vector as_spectrum(const Modes& modes);

}  // namespace graphmean
