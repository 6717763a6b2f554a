// What the drivers of the stages share.
#pragma once

#include <stdexcept>
#include <string>

#include "model/block_model.h"
#include "support/parallel.h"

namespace graphmean {

inline void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("failed: " + what);
}

inline BlockModel two_blocks(double size, double degree) {
  return {Eigen::Vector2d(size, size),
          (Matrix(2, 2) << 1, 0.1, 0.1, 0.7).finished() * degree / size};
}

// Rings, stars and trees have repeated eigenvalues, and sparse random graphs many components.
inline EdgeList varied_graph(std::size_t item) {
  Random random(1, item);
  EdgeList list{1 + random.below(item % 20 == 0 ? 500 : 150), {}};
  const Vertex step = 1 + random.below(3);
  for (Vertex v = 0; v < list.vertices; ++v) {
    const Vertex other[] = {(v + 1) % list.vertices, 0, v / (step + 1),
                            random.below(list.vertices)};
    list.edges.push_back({v, other[item % 4]});
  }
  return list;
}

void check_cleaning(Context& context);
void check_spectra(Context& context);
void check_large_graphs(Context& context);
void check_construction(Context& context);
void check_regression(Context& context);
void check_inference(Context& context);

}  // namespace graphmean
