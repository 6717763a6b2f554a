// The test of one regression term.
//
// Its statistic is the term's sum of squares over a sandwich estimate of what that would be with no
// effect. It is taken twice, on the spectra as they are and on whitened ones, so that a noisy
// eigenvalue cannot hide the others, and the p-value is that of the stronger.
#pragma once

#include "stats/clusters.h"
#include "stats/resampling.h"

namespace graphmean {

struct TermTest {
  Index directions;  // how many of the term's columns the test covers
  double p_value;    // NaN if none
};

// `basis` is orthonormal. Its last `tested` columns span the term, and the others what it is
// adjusted for.

// Permutes the residuals of the model without the term (Freedman and Lane 1983).
TermTest permute_term(const Matrix& spectra, const Matrix& basis, Index tested,
                      const Replicates& replicates, Context& context);

// Assumes only that the clusters are independent. Nothing then tells a contrast that rests on one
// cluster from that cluster's error, so such contrasts are adjusted for and not tested.
TermTest bootstrap_term(const Matrix& spectra, const Matrix& basis, Index tested,
                        const Clusters& clusters, const Replicates& replicates, Context& context);

}  // namespace graphmean
