// The adjacency matrix as an operator on blocks of vectors.
#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "graph/graph.h"
#include "spectrum/block.h"
#include "spectrum/extent.h"
#include "spectrum/kernels.h"

namespace graphmean {

// y = product * A x + same * x + kept * y.
struct Step {
  double product = 1;
  double same = 0;
  double kept = 0;
};

// A is the matrix over unit(), so that no solver depends on the unit of the weights.
//
// It is held in the sliced ELLPACK layout (Kreutzer et al. 2014): rows of similar degree advance
// together, so that the product has no unpredictable branch. An unweighted graph needs the columns
// alone, and a dense weighted one the weights alone.
class Adjacency {
 public:
  Adjacency(const Graph& graph, bool negated, Context& context);

  // The multiply-adds in a product with one vector.
  Index work() const { return slices_.back().end + 3 * vertices_; }
  // The largest magnitude of a weight, with a minus sign if negated.
  double unit() const { return unit_; }
  const Extent& extent() const { return extent_; }

  template <class Row>
  void multiply(const Block<Row>& x, Block<Row>& y, Step step, Context& context) const;

 private:
  template <class Value>
  using Array = Eigen::Array<Value, Eigen::Dynamic, 1>;

  enum class Kind { kUnweighted, kWeighted, kDense };

  // Short slices and rows are padded with a block's first row of zeros.
  struct Slice {
    std::array<Vertex, kRowGroup> rows;
    Index begin;
    Index end;
  };

  static Kind kind_of(const Graph& graph);
  void cut_slices(const Graph& graph);
  template <class Value, class Entry>
  void interleave(const Graph& graph, Array<Value>& stored, Value blank, Entry entry,
                  Context& context) const;
  void store_dense(const Graph& graph, Context& context);
  void measure_weights();

  template <Kind kKind, bool kPrefetch, class Sums, class Row>
  [[gnu::always_inline]] inline void gather(Sums& tile, const Row* x, Index begin, Index end) const;
  template <Kind kKind, bool kPrefetch, class Row>
  void multiply_panel(const Row* x_panel, Row* y_panel, Step step, Context& context) const;

  Index vertices_;
  Kind kind_;
  double unit_ = 1;
  Extent extent_;
  std::vector<Slice> slices_;
  Array<std::uint32_t> columns_;
  std::tuple<Array<float>, Array<double>> edge_weights_;
};

}  // namespace graphmean
