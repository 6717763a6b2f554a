// What the loops over the rows of a block share.
#pragma once

#include <algorithm>

#include "support/linear_algebra.h"
#include "support/parallel.h"
#include "support/simd.h"

namespace graphmean {

// Parts of the rows are the unit of parallel work and of summation, whatever the thread count.
constexpr Index kPartRows = 1024;
// Kernels take up to this many rows at a time, so storage is padded to a multiple of it.
constexpr Index kRowGroup = 8;

inline Index round_up(Index count, Index unit) { return (count + unit - 1) / unit * unit; }
inline Index parts_of(Index rows) { return round_up(rows, kPartRows) / kPartRows; }

// Calls kernel(RegisterSize, first, last) on each part. `work` counts the multiply-adds of whole
// Lanes in all.
template <class Kernel>
void for_each_part(Index rows, Index work, Context& context, const Kernel& kernel) {
  // Below this, starting a thread costs more than its share saves.
  constexpr Index kWorkForThreads = 700000;
  const auto run = [&](std::size_t part) {
    const Index first = static_cast<Index>(part) * kPartRows;
    vectorised(kernel, first, std::min(first + kPartRows, rows));
  };
  if (work >= kWorkForThreads) return parallel_for(context, parts_of(rows), run);
  context.checkpoint();
  for (Index part = 0; part < parts_of(rows); ++part) run(part);
}

// As many sums as fill eight registers, which hides the latency of a multiply-add.
template <class Row, int kRegisterBytes>
struct Tile {
  using Sum = Pack<Row, kRegisterBytes>;
  static constexpr int kSums = kRowGroup / Sum::kRegisters;

  // The heart of every dense product: sum i gains factors[i * across + j * along] rows[j].
  [[gnu::always_inline]] void accumulate(const typename Row::Scalar* factors, Index across,
                                         Index along, const Row* rows, Index count) {
    for (Index j = 0; j < count; ++j, factors += along) {
      const Sum row(rows[j]);
#pragma GCC unroll 8
      for (int i = 0; i < kSums; ++i) sums[i].add(factors[i * across], row);
    }
  }

  void store(Row* rows) const {
#pragma GCC unroll 8
    for (int i = 0; i < kSums; ++i) sums[i].store(rows[i]);
  }

  Sum sums[kSums];
};

}  // namespace graphmean
