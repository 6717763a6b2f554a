#include "spectrum/whitening.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

#include "support/accuracy.h"
#include "support/padded.h"

namespace graphmean {
namespace {

// A basis is sound if whitening magnifies its rounding errors by at most this.
constexpr double kMaxMagnification = 16;

// Gram-Schmidt on the coefficients, with the Gram matrix times them stacked above. The longest
// vectors go first, so that those which grow fastest are cleared out of the others. Gives nothing
// if rounding has made the matrix indefinite.
std::optional<Matrix> orthonormal_coefficients(const Matrix& gram, Context& context) {
  const Index size = gram.rows();
  std::vector<Index> order(size);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](Index i, Index j) { return gram(i, i) > gram(j, j); });
  Padded stacked(2 * size, size);
  auto entries = stacked.view();
  entries.topRows(size) = gram;
  entries.bottomRows(size).diagonal().setOnes();
  vectorised([&](auto bytes) {
    for (auto pivot = order.begin(); pivot != order.end(); ++pivot) {
      if (size >= kSizeForCheckpoints) context.checkpoint();
      const double inverse = 1 / entries(*pivot, *pivot);
      for (auto other = pivot + 1; other != order.end(); ++other) {
        add_multiple<Pack<EightDoubles, bytes>>(stacked.column(*other),
                                                -inverse * entries(*pivot, *other),
                                                stacked.column(*pivot), 2 * size);
      }
    }
  });
  const Vector squares = entries.diagonal();
  if (!(squares.array() > 0).all()) return std::nullopt;
  return entries.bottomRows(size) * squares.cwiseSqrt().cwiseInverse().eval().asDiagonal();
}

}  // namespace

// A shift of the diagonal gets past vectors that are dependent up to rounding (Fukaya et al. 2020).
Whitening whitening_of(Matrix gram, double epsilon, Context& context) {
  const Vector squares = gram.diagonal().cwiseMax(std::numeric_limits<float>::min());
  const Vector lengths = squares.cwiseSqrt();
  for (double shift = 8 * epsilon; shift < 1 && squares.allFinite(); shift *= 8) {
    if (const std::optional<Matrix> transform = orthonormal_coefficients(gram, context)) {
      return {*transform,
              (lengths.asDiagonal() * *transform).cwiseAbs().maxCoeff() <= kMaxMagnification};
    }
    gram.diagonal() += shift * squares;
  }
  throw NotConverged();
}

}  // namespace graphmean
