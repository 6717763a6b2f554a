// A block of vectors, with one entry for each vertex.
#pragma once

#include <cstdint>
#include <vector>

#include "support/context.h"
#include "support/linear_algebra.h"
#include "support/padded.h"

namespace graphmean {

using EightFloats = Lanes<float, 8>;
using SixteenFloats = Lanes<float, 16>;

// The columns are held in panels, and a row of a panel is one Row. So a product with a sparse
// matrix takes about as long for a whole panel as for one vector. At least one row of zeros follows
// the vertices' rows.
template <class Row>
class Block {
 public:
  using Scalar = typename Row::Scalar;

  // Zeros. The width is a multiple of the lanes.
  Block(Index vertices, Index width, Context& context);

  Index vertices() const { return vertices_; }
  Index width() const { return panels_ * Row::kLanes; }
  Index panels() const { return panels_; }
  Row* panel(Index p) { return rows_.data() + p * stride_; }
  const Row* panel(Index p) const { return rows_.data() + p * stride_; }

  // The first columns.
  Matrix columns(Index count) const;
  void set_columns(const Eigen::Ref<const Matrix>& columns);

  // The same block in the other precision.
  template <class Other>
  Block<Other> converted() const;

  // Adds an independent random vector of about unit length to each column.
  void add_noise(std::uint64_t seed);

  // Becomes own * this + others * other.
  void combine(double own, double others, const Block& other);

  // Becomes this * square.
  void transform(const Matrix& square);

  // this' * other, which must be symmetric.
  Matrix inner(const Block& other) const;

  // The length of each column of image - this * diag(values).
  Vector residuals(const Block& image, const Vector& values) const;

 private:
  Index vertices_;
  Index panels_;
  Index stride_;
  std::vector<Row> rows_;
  Context* context_;
};

}  // namespace graphmean
