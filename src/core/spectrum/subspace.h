// A subspace that is driven towards the top eigenvectors.
#pragma once

#include "spectrum/adjacency.h"
#include "spectrum/block.h"
#include "spectrum/convergence.h"
#include "spectrum/schedule.h"
#include "support/random.h"

namespace graphmean {

template <class Row>
class Subspace {
 public:
  Subspace(const Adjacency& adjacency, Block<Row> basis, Random& random, Context& context);

  // Applies the filter's polynomial in A.
  void apply(const Filter& filter);

  // Turns the basis into the Ritz vectors, by descending value.
  Ritz rayleigh_ritz();

  const Block<Row>& basis() const { return basis_; }
  // Replaces the first columns.
  void set_basis(const Eigen::Ref<const Matrix>& columns);
  // Adds as much noise as there is basis.
  void stir();

  // A times the basis, just after rayleigh_ritz().
  const Block<Row>& image() const { return other_; }

 private:
  Matrix whitening_of_sound_basis();

  const Adjacency& adjacency_;
  Random& random_;
  Context& context_;
  Block<Row> basis_;
  Block<Row> other_;  // The image of the basis, or the previous term of a recurrence.
  bool has_image_ = false;
};

}  // namespace graphmean
