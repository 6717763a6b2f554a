// Numbers the vertices of an edge list whose ids are integers.
#pragma once

#include <cstddef>
#include <vector>

namespace graphmean {

// Gives the distinct ids in ascending order, and writes the position of each tail and then of each
// head among them, counted from 1, to `ends`. Gives nothing if an id is negative, or if they are so
// far apart that hashing would be cheaper.
std::vector<int> number_vertices(const int* tails, const int* heads, std::size_t rows, int* ends);

}  // namespace graphmean
