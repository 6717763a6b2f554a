#include "graph/numbering.h"

#include <algorithm>

namespace graphmean {

std::vector<int> number_vertices(const int* tails, const int* heads, std::size_t rows, int* ends) {
  // A table with a place for each id is then no more than a few times the size of the list.
  const std::size_t limit = std::min<std::size_t>(8 * rows + 10000, 1000000000);
  unsigned largest = 0;
  for (std::size_t i = 0; i < rows; ++i) {
    largest = std::max({largest, static_cast<unsigned>(tails[i]), static_cast<unsigned>(heads[i])});
  }
  if (largest > limit) return {};
  std::vector<int> positions(largest + 1);
  for (std::size_t i = 0; i < rows; ++i) positions[tails[i]] = positions[heads[i]] = 1;
  std::vector<int> ids;
  for (int id = 0; id <= static_cast<int>(largest); ++id) {
    if (positions[id] == 0) continue;
    ids.push_back(id);
    positions[id] = static_cast<int>(ids.size());
  }
  const auto position = [&](int id) { return positions[id]; };
  std::transform(heads, heads + rows, std::transform(tails, tails + rows, ends, position),
                 position);
  return ids;
}

}  // namespace graphmean
