// A stable sort in linear time, by small whole keys.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace graphmean {

template <class Value, class Key>
std::vector<Value> counting_sorted(const std::vector<Value>& values, const Key& key) {
  std::size_t largest = 0;
  for (const Value& value : values) largest = std::max<std::size_t>(largest, key(value));
  std::vector<std::size_t> start(largest + 2);
  for (const Value& value : values) ++start[key(value) + 1];
  std::partial_sum(start.begin(), start.end(), start.begin());
  std::vector<Value> sorted(values.size());
  for (const Value& value : values) sorted[start[key(value)]++] = value;
  return sorted;
}

}  // namespace graphmean
