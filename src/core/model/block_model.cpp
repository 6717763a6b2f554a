#include "model/block_model.h"

#include <cmath>
#include <cstdint>

namespace graphmean {
namespace {

struct Block {
  Vertex first;
  Vertex size;
};

// Walks the pairs row by row in geometric jumps (Batagelj and Brandes 2005). Within one block, row
// i holds the i pairs below the diagonal.
void draw_between(Block rows, Block columns, double probability, Random& random, Context& context,
                  std::vector<Edge>& edges) {
  if (probability <= 0) return;
  const bool within = rows.first == columns.first;
  const double scale = 1 / std::log1p(-probability);
  const double pairs = static_cast<double>(rows.size) * columns.size;
  std::int64_t row = 0;
  std::int64_t column = -1;
  while (true) {
    const double jump = std::log(1 - random.uniform()) * scale;
    if (!(jump < pairs)) return;
    column += 1 + static_cast<std::int64_t>(jump);
    if (within) {
      while (column >= row && row < rows.size) column -= row++;
    } else if (column >= columns.size) {
      row += column / columns.size;
      column %= columns.size;
    }
    if (row >= rows.size) return;
    edges.push_back(
        {columns.first + static_cast<Vertex>(column), rows.first + static_cast<Vertex>(row)});
    if (edges.size() % 65536 == 0) context.checkpoint();
  }
}

}  // namespace

EdgeList draw(const BlockModel& model, Random& random, Context& context) {
  std::vector<Block> blocks;
  EdgeList list;
  for (Index a = 0; a < model.sizes.size(); ++a) {
    blocks.push_back({list.vertices, static_cast<Vertex>(model.sizes[a])});
    list.vertices += blocks.back().size;
  }
  const double expected = model.sizes.dot(model.probabilities * model.sizes) / 2;
  list.edges.reserve(static_cast<std::size_t>(expected + 5 * std::sqrt(expected)));
  for (Index a = 0; a < model.sizes.size(); ++a) {
    context.checkpoint();
    for (Index b = 0; b <= a; ++b) {
      draw_between(blocks[a], blocks[b], model.probabilities(a, b), random, context, list.edges);
    }
  }
  return list;
}

}  // namespace graphmean
