// Dense matrices whose columns suit vector instructions.
#pragma once

#include <vector>

#include "support/linear_algebra.h"
#include "support/simd.h"

namespace graphmean {

using EightDoubles = Lanes<double, 8>;

// A smaller dense problem takes under a millisecond, and needs no checkpoint.
constexpr Index kSizeForCheckpoints = 100;

inline Index eights_for(Index rows) { return (rows + 7) / 8; }

// A matrix whose columns are padded with zeros to whole cache lines.
class Padded {
 public:
  Padded(Index rows, Index columns)
      : rows_(rows), columns_(columns), data_(eights_for(rows) * columns) {}
  EightDoubles* column(Index j) { return data_.data() + j * eights_for(rows_); }
  Eigen::Map<Matrix, 0, Eigen::OuterStride<>> view() {
    return {reinterpret_cast<double*>(data_.data()), rows_, columns_,
            Eigen::OuterStride<>(8 * eights_for(rows_))};
  }

 private:
  Index rows_;
  Index columns_;
  std::vector<EightDoubles> data_;
};

// y += factor x, on the eights that hold the first `rows` entries.
template <class Sum>
void add_multiple(EightDoubles* y, double factor, const EightDoubles* x, Index rows) {
  for (Index i = 0; i < eights_for(rows); ++i) {
    Sum sum(y[i]);
    sum.add(factor, Sum(x[i]));
    sum.store(y[i]);
  }
}

}  // namespace graphmean
