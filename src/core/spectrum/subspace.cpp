#include "spectrum/subspace.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>
#include <utility>

#include "spectrum/whitening.h"
#include "support/accuracy.h"
#include "support/dense.h"

namespace graphmean {
namespace {

// Each pass recovers half the digits, so a basis that needs more has lost a dimension.
constexpr int kWhiteningPasses = 3;
// Logarithms of the growth between two whitenings. A Ritz vector holds a mere rounding error of the
// faster eigenvectors, and so can bear more than noise can.
constexpr double kGrowthFromNoise = 11;
constexpr double kGrowthInFloats = 15;
constexpr double kGrowthInDoubles = 23;
// Even an eigenvalue that has not shown itself must leave a square that a float can hold.
constexpr double kMaxGrowth = 34;

template <class Row>
Whitening whitening(const Block<Row>& basis, Context& context) {
  return whitening_of(basis.inner(basis), std::numeric_limits<typename Row::Scalar>::epsilon(),
                      context);
}

}  // namespace

template <class Row>
Subspace<Row>::Subspace(const Adjacency& adjacency, Block<Row> basis, Random& random,
                        Context& context)
    : adjacency_(adjacency),
      random_(random),
      context_(context),
      basis_(std::move(basis)),
      other_(basis_.vertices(), basis_.width(), context) {}

template <class Row>
void Subspace<Row>::stir() {
  basis_.add_noise(random_.next());
  has_image_ = false;
}

template <class Row>
void Subspace<Row>::set_basis(const Eigen::Ref<const Matrix>& columns) {
  basis_.set_columns(columns);
  has_image_ = false;
}

// The top eigenvectors grow fastest, and would drown the others in rounding errors. So the basis is
// whitened now and then. The recurrence is linear, and goes on if its last term is treated alike.
template <class Row>
void Subspace<Row>::apply(const Filter& filter) {
  if (filter.stirs) stir();
  if (!has_image_) adjacency_.multiply(basis_, other_, {}, context_);
  const double bound = adjacency_.extent().norm_bound();
  const double slope = 2 / (filter.cut - filter.low);
  const double offset = -1 - slope * filter.low;
  other_.combine(slope, offset, basis_);
  std::swap(basis_, other_);
  has_image_ = false;

  const double growth = std::is_same_v<Row, EightDoubles> ? kGrowthInDoubles
                        : filter.stirs                    ? kGrowthFromNoise
                                                          : kGrowthInFloats;
  const double room = std::min(growth / filter.rate(filter.top),
                               kMaxGrowth / std::max(filter.rate(-bound), filter.rate(bound)));
  const auto stretch = static_cast<Index>(std::clamp<double>(room, 1, filter.degree));
  const Index stretches = (filter.degree + stretch - 1) / stretch;
  for (Index step = 1, done = 1; step < filter.degree; ++step) {
    if (step == done * filter.degree / stretches) {
      const Matrix transform = whitening(basis_, context_).transform;
      basis_.transform(transform);
      other_.transform(transform);
      ++done;
    }
    adjacency_.multiply(basis_, other_, {2 * slope, 2 * offset, -1}, context_);
    std::swap(basis_, other_);
  }
}

template <class Row>
Matrix Subspace<Row>::whitening_of_sound_basis() {
  for (int pass = 1; pass <= 3 * kWhiteningPasses; ++pass) {
    const auto [transform, sound] = whitening(basis_, context_);
    if (sound) return transform;
    basis_.transform(transform);
    if (pass % kWhiteningPasses == 0) stir();
  }
  throw NotConverged();
}

template <class Row>
Ritz Subspace<Row>::rayleigh_ritz() {
  const Matrix white = whitening_of_sound_basis();
  adjacency_.multiply(basis_, other_, {}, context_);
  const Matrix half = basis_.inner(other_) * white;
  context_.checkpoint();
  const Eigenpairs pairs = dense_eigenpairs(white.transpose() * half, true, &context_);
  const Matrix rotation = white * pairs.vectors;
  basis_.transform(rotation);
  other_.transform(rotation);
  has_image_ = true;
  return {pairs.values, basis_.residuals(other_, pairs.values)};
}

template class Subspace<EightFloats>;
template class Subspace<SixteenFloats>;
template class Subspace<EightDoubles>;

}  // namespace graphmean
