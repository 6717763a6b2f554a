// The adjacency matrix as an operator on two vectors at once.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "graph/graph.h"
#include "support/linear_algebra.h"

namespace graphmean {

// One entry of each of two vectors. Fetching it from memory costs no more than fetching one.
using Twin = Eigen::Array2d;
using TwinVector = std::vector<Twin>;

// Holds indices alone, in the sliced ELLPACK layout (Kreutzer et al. 2014): eight rows of similar
// degree advance together, so that the product has no unpredictable branch. Vectors carry one
// more entry than there are vertices, a zero at which the padding points.
class Adjacency {
 public:
  // Blocks of rows are the unit of parallel work and of summation, whatever the thread count.
  static constexpr Vertex kBlockRows = 2048;

  Adjacency(const Graph& graph, bool negated);

  // The operator is the matrix over this, its largest magnitude.
  double unit() const { return unit_; }

  Index vertices() const { return vertices_; }
  Index entries() const { return 2 * static_cast<Index>(columns_.size()); }
  Index blocks() const { return (vertices() + kBlockRows - 1) / kBlockRows; }

  // Sets y = a A x - b y on the rows of one block, and returns their share of x'y.
  Twin multiply(Index block, const Twin& a, const TwinVector& x, const Twin& b,
                TwinVector& y) const;

 private:
  struct Slice {
    std::array<Vertex, 8> rows;
    std::size_t begin;
    std::size_t end;
  };

  template <bool kPrefetch>
  Twin multiply(Index block, Twin a, const Twin* x, Twin b, Twin* y) const;

  const Graph& graph_;
  double sign_;
  double unit_ = 1;
  Vertex vertices_;
  std::vector<Slice> slices_;
  // Offsets into a TwinVector, in doubles. Two share a word, since loads limit the product's speed.
  std::vector<std::uint64_t> columns_;
};

}  // namespace graphmean
