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

// With vectors and up to this many guards at each end. `error` is that allowed in each value, and
// the modes of a `similar` graph shorten the work. A copy of a value may be overlooked.
Modes modes_of(const Graph& graph, const Target& target, Index guards, double error,
               const Modes* similar, Context& context);

// The values alone, to the three digits that comparing graphs takes.
Vector rough_spectrum(const Graph& graph, const Target& target, Context& context);

// To the solver's full accuracy and certainty.
Vector true_spectrum(const Graph& graph, const Target& target, Context& context);

}  // namespace graphmean
