// Tests on every value of a long array.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>

#include "support/simd.h"

namespace graphmean {

// std::count_if() in blocks of a fixed size, which compilers turn into vector instructions.
template <class Value, class Test>
int count_passing(const Value* values, int size, const Test& test) {
  constexpr int kBlock = 32;
  Value counts[kBlock] = {};
  for (; size >= kBlock; size -= kBlock, values += kBlock) {
    for (int i = 0; i < kBlock; ++i) counts[i] += test(values[i]) ? 1 : 0;
  }
  return std::accumulate(counts, counts + kBlock, Value{}) +
         std::count_if(values, values + size, test);
}

template <class Value, class Test>
bool all_pass(const Value* values, std::size_t size, const Test& test) {
  // Long enough to amortise the sum, and short enough to stop soon after a failure.
  constexpr std::size_t kStretch = 2048;
  bool passed = size == 0 || test(values[0]);
  vectorised([&](auto) {
    for (std::size_t i = 0; i < size && passed; i += kStretch) {
      const auto length = static_cast<int>(std::min(kStretch, size - i));
      passed = count_passing(values + i, length, test) == length;
    }
  });
  return passed;
}

}  // namespace graphmean
