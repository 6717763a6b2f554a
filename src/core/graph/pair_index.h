// Numbers distinct pairs of vertices in the order in which they come.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "graph/graph.h"

namespace graphmean {

// An open hash table. The standard one allocates for each entry, and is several times slower.
class PairIndex {
 public:
  static constexpr std::uint32_t kAbsent = UINT32_MAX;

  explicit PairIndex(std::size_t expected = 0) {
    pairs_.reserve(expected);
    rehash(expected);
  }

  std::size_t size() const { return pairs_.size(); }
  // With the lower end first.
  const std::vector<Edge>& pairs() const { return pairs_; }

  std::uint32_t find(Edge pair) const { return slots_[slot_of(ordered(pair))]; }
  bool contains(Edge pair) const { return find(pair) != kAbsent; }

  // The pair's number, which is the old size() if it is new.
  std::uint32_t insert(Edge pair) {
    if (2 * size() >= slots_.size()) rehash(2 * size());
    std::uint32_t& slot = slots_[slot_of(ordered(pair))];
    if (slot == kAbsent) {
      slot = static_cast<std::uint32_t>(size());
      pairs_.push_back(ordered(pair));
    }
    return slot;
  }

 private:
  static Edge ordered(Edge pair) { return {std::min(pair.a, pair.b), std::max(pair.a, pair.b)}; }

  // Fibonacci hashing, then linear probing.
  std::size_t slot_of(Edge pair) const {
    const std::uint64_t key =
        static_cast<std::uint64_t>(pair.a) << 32U | static_cast<unsigned>(pair.b);
    std::size_t at = (key ^ key >> 21U) * 0x9e3779b97f4a7c15U >> (64U - bits_);
    while (slots_[at] != kAbsent &&
           (pairs_[slots_[at]].a != pair.a || pairs_[slots_[at]].b != pair.b)) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return at;
  }

  void rehash(std::size_t room) {
    while ((std::size_t{1} << bits_) <= 2 * room) ++bits_;
    slots_.assign(std::size_t{1} << bits_, kAbsent);
    for (std::uint32_t i = 0; i < size(); ++i) slots_[slot_of(pairs_[i])] = i;
  }

  unsigned bits_ = 4;
  std::vector<std::uint32_t> slots_;
  std::vector<Edge> pairs_;
};

}  // namespace graphmean
