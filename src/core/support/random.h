// Random numbers that are the same on every platform, which <random>'s distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace graphmean {

// SplitMix64 (Steele, Lea and Flood 2014).
class Random {
 public:
  // One stream per item, so that no result depends on which thread takes the item.
  Random(std::uint64_t seed, std::uint64_t item) : state_(mix(mix(seed) + item)) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15U); }

  // Uniform on [0, 1).
  double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  // Uniform on 0, ..., bound - 1.
  template <class Integer>
  Integer below(Integer bound) {
    return static_cast<Integer>(uniform() * static_cast<double>(bound));
  }

  template <class Value>
  void shuffle(std::vector<Value>& values) {
    for (std::size_t i = values.size(); i > 1; --i) std::swap(values[i - 1], values[below(i)]);
  }

 private:
  static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace graphmean
