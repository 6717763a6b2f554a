#include "stats/shape.h"

#include <algorithm>
#include <cmath>

#include "stats/resampling.h"

namespace graphmean {

Matrix without_mean(Matrix columns, const Shape& shape) {
  const Index length = columns.rows();
  for (Index i = 0, begin = 0; i <= shape.steps(); ++i) {
    const Index end = i < shape.steps() ? shape.cuts[i] : length;
    for (Index j = 0; j < columns.cols(); ++j) {
      auto piece = columns.col(j).segment(begin, end - begin).array();
      piece -= piece.mean();
    }
    begin = end;
  }
  for (Index power = 1; power <= shape.trend.degree; ++power) {
    // A curve spans the whole series, where the first two centred powers are orthogonal.
    Vector term = Vector::LinSpaced(length, 0, static_cast<double>(length - 1));
    term = centred(term.cwiseMax(shape.trend.first).cwiseMin(shape.trend.last));
    if (power == 2) term = centred(term.cwiseAbs2());
    term.normalize();
    for (Index j = 0; j < columns.cols(); ++j) columns.col(j) -= term.dot(columns.col(j)) * term;
  }
  return columns;
}

// Tries a coarse grid of ends, and then moves each end by ever smaller strides.
Trend best_ramp(const Matrix& columns, const Vector& squares) {
  constexpr Index kParts = 8;  // a step fits a ramp shorter than one part well
  const Index end = columns.rows() - 1, part = std::max<Index>(end / kParts, 2);
  // Column a holds the products with min(t, a), and a ramp is the difference of two of those.
  Matrix products = Matrix::Zero(columns.cols(), columns.rows());
  for (Index j = 0; j < columns.cols(); ++j) {
    double later = 0;
    for (Index a = 0; a < end; ++a) products(j, a + 1) = products(j, a) + (later -= columns(a, j));
  }
  Trend best{1, 0, end};
  double least = HUGE_VAL;
  const auto consider = [&](Index first, Index last) {
    if (first < 0 || last > end || last - first < part) return;
    const auto rise = static_cast<double>(last - first), level = static_cast<double>(end - last);
    const double sum = rise * ((rise + 1) / 2 + level);
    const double size = rise * ((rise + 1) * (2 * rise + 1) / 6 + level * rise) -
                        sum * sum / static_cast<double>(end + 1);
    const auto gains = (products.col(last) - products.col(first)).array().square() / size;
    const double kept = (1 - gains / squares.array()).max(0).prod();
    if (kept < least) {
      least = kept;
      best = {1, first, last};
    }
  };
  for (Index a = 0; a < kParts; ++a) {
    for (Index b = a + 1; b <= kParts; ++b) consider(end * a / kParts, end * b / kParts);
  }
  for (Index stride = part; stride > 0; stride = 2 * stride / 3) {
    const Trend from = best;
    for (const Index a : {-stride, Index{0}, stride}) {
      for (const Index b : {-stride, Index{0}, stride}) consider(from.first + a, from.last + b);
    }
  }
  return best;
}

}  // namespace graphmean
