// The adjacency matrix as an operator on blocks of vectors.
#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "graph/graph.h"
#include "spectrum/block.h"
#include "spectrum/kernels.h"

namespace graphmean {

// y = product * A x + same * x + kept * y.
struct Step {
  double product = 1;
  double same = 0;
  double kept = 0;
};

// What the sums of the rows tell about the spectrum.
struct Extent {
  double norm_bound = 1;  // No eigenvalue is larger in magnitude. The rest are only guesses.
  double bulk_edge = 0;   // where the spectrum would end if all rows were like a typical one
  double outer_edge = 0;  // the same, with the heavy rows counting for more
  double hub = 0;  // the eigenvalues of the heaviest row alone, as a star, are plus and minus this
};

// A is the matrix over unit(), so that no solver depends on the unit of the weights.
//
// A sparse matrix is held in the sliced ELLPACK layout (Kreutzer et al. 2014): rows of similar
// degree advance together, so that the product has no unpredictable branch. Without weights, that
// is indices alone. A dense matrix of weights is held as it is.
class Adjacency {
 public:
  Adjacency(const Graph& graph, bool negated);

  Index vertices() const { return vertices_; }
  // The multiply-adds in a product with one vector.
  Index work() const;
  // The largest magnitude of a weight, with a minus sign if negated.
  double unit() const { return unit_; }
  const Extent& extent() const { return extent_; }

  template <class Row>
  void multiply(const Block<Row>& x, Block<Row>& y, Step step, Context& context) const;

 private:
  template <class Value>
  using Array = Eigen::Array<Value, Eigen::Dynamic, 1>;

  struct Slice {
    std::array<Vertex, kRowGroup> rows;
    Index begin;
    Index end;
  };

  void measure(const Graph& graph);
  void store_dense(const Graph& graph);
  void cut_slices(const Graph& graph);
  template <class Value, class Entry>
  void interleave(const Graph& graph, Array<Value>& stored, Value blank, const Entry& entry) const;

  template <class Sums, bool kWeighted, bool kPrefetch, class Row, class Finish>
  void multiply_slices(const Row* x, Index first, Index last, Finish finish) const;
  template <class Sums, class Row, class Finish>
  void multiply_dense(const Row* x, Index first, Index last, Finish finish) const;

  Index vertices_;
  double unit_ = 1;
  Extent extent_;
  std::vector<Slice> slices_;  // none if dense
  Array<std::uint32_t> columns_;
  std::tuple<Array<float>, Array<double>> edge_weights_;
};

}  // namespace graphmean
