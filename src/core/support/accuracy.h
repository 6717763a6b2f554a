// How far eigenvalues can be trusted.
#pragma once

#include <algorithm>
#include <stdexcept>

namespace graphmean {

// Spectra whose largest magnitude is `size` differ by the eigensolver's error alone below this. The
// floor keeps its fourth power above zero, for graphs with no edges.
inline double solver_noise(double size) { return 1e-8 * std::max(size, 1e-60); }

struct NotConverged : std::runtime_error {
  NotConverged() : std::runtime_error("the eigensolver did not converge") {}
};

}  // namespace graphmean
