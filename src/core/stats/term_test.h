// The permutation test of one regression term.
#pragma once

#include "stats/resampling.h"

namespace graphmean {

struct TermTest {
  double sum_of_squares;
  Test test;
};

// `basis` is an orthonormal basis of the whole model. Its first `adjusted` columns span the terms
// adjusted for, and the next `tested` add the term. Permutes the residuals from the former
// (Freedman and Lane 1983).
TermTest test_term(const Matrix& spectra, const Matrix& basis, Index adjusted, Index tested,
                   const Replicates& replicates, Context& context);

}  // namespace graphmean
