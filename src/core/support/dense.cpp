// Householder's reduction and the implicit QR iteration (Golub and Van Loan, section 8.3). Eigen's
// version can neither be interrupted nor use wide registers.
#include "support/dense.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "support/accuracy.h"
#include "support/padded.h"

namespace graphmean {
namespace {

// The matrix is scaled so that its largest entry is 1.
constexpr double kNegligible = std::numeric_limits<double>::epsilon();
// Two sweeps for each eigenvalue are usual.
constexpr Index kMaxSweepsEach = 30;

// (x, y) becomes (c x + s y, c y - s x).
template <class Sum>
void rotate(EightDoubles* x, EightDoubles* y, double c, double s, Index rows) {
  for (Index i = 0; i < eights_for(rows); ++i) {
    Sum first(x[i]), second(y[i]);
    first.scale(c);
    second.scale(c);
    first.add(s, Sum(y[i]));
    second.add(-s, Sum(x[i]));
    first.store(x[i]);
    second.store(y[i]);
  }
}

// Keeps matrix = basis T basis', while T becomes tridiagonal and then diagonal.
class Diagonaliser {
 public:
  Diagonaliser(const Matrix& symmetric, bool vectors, Context* context)
      : size_(symmetric.rows()),
        basis_rows_(vectors ? size_ : 0),
        context_(size_ >= kSizeForCheckpoints ? context : nullptr),
        matrix_(size_, size_),
        basis_(basis_rows_, size_),
        scratch_(size_, 2),
        off_diagonal_(Vector::Zero(size_)) {
    matrix_.view() = symmetric.selfadjointView<Eigen::Lower>();
    unit_ = std::max(matrix_.view().lpNorm<Eigen::Infinity>(), std::numeric_limits<double>::min());
    matrix_.view() *= 1 / unit_;
    basis_.view().diagonal().setOnes();
  }

  Eigenpairs run() {
    vectorised([&](auto bytes) {
      for (Index m = size_ - 1; m > 0; --m) reduce<Pack<EightDoubles, bytes>>(m);
    });
    diagonal_ = matrix_.view().diagonal();
    if (!diagonal_.allFinite() || !off_diagonal_.allFinite()) throw NotConverged();
    vectorised([&](auto bytes) { iterate<Pack<EightDoubles, bytes>>(); });
    std::vector<Index> order(size_);
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](Index i, Index j) { return diagonal_[i] > diagonal_[j]; });
    Eigenpairs pairs{Vector(size_), Matrix(basis_rows_, basis_rows_)};
    for (Index i = 0; i < size_; ++i) pairs.values[i] = unit_ * diagonal_[order[i]];
    for (Index i = 0; i < basis_rows_; ++i) pairs.vectors.col(i) = basis_.view().col(order[i]);
    return pairs;
  }

 private:
  void checkpoint() const {
    if (context_ != nullptr) context_->checkpoint();
  }

  // Clears column m above its off-diagonal entry, by the reflection I - v v'.
  template <class Sum>
  [[gnu::always_inline]] void reduce(Index m) {
    checkpoint();
    auto v = scratch_.view().col(0);
    auto w = scratch_.view().col(1);
    EightDoubles* const v_lanes = scratch_.column(0);
    EightDoubles* const w_lanes = scratch_.column(1);
    scratch_.view().setZero();
    v.head(m) = matrix_.view().col(m).head(m);
    const double above = v.head(m - 1).squaredNorm();
    const double last = off_diagonal_[m - 1] = v[m - 1];
    if (above < kNegligible * kNegligible) return;
    const double norm = std::copysign(std::sqrt(above + last * last), last);
    off_diagonal_[m - 1] = -norm;
    v[m - 1] += norm;
    v.head(m) *= 1 / std::sqrt(norm * v[m - 1]);

    for (Index j = 0; j < m; ++j) add_multiple<Sum>(w_lanes, v[j], matrix_.column(j), m);
    w.head(m) -= v.head(m).dot(w.head(m)) / 2 * v.head(m);
    for (Index j = 0; j < m; ++j) {
      add_multiple<Sum>(matrix_.column(j), -w[j], v_lanes, m);
      add_multiple<Sum>(matrix_.column(j), -v[j], w_lanes, m);
    }
    if (basis_rows_ == 0) return;
    w.setZero();
    for (Index j = 0; j < m; ++j) add_multiple<Sum>(w_lanes, v[j], basis_.column(j), size_);
    for (Index j = 0; j < m; ++j) add_multiple<Sum>(basis_.column(j), -v[j], w_lanes, size_);
  }

  template <class Sum>
  [[gnu::always_inline]] void iterate() {
    const auto splits_after = [&](Index i) {
      return std::abs(off_diagonal_[i]) <= kNegligible * (1 + std::abs(diagonal_[i]));
    };
    Index sweeps = 0;
    for (Index last = size_ - 1; last > 0; --last) {
      checkpoint();
      while (!splits_after(last - 1)) {
        if (++sweeps > kMaxSweepsEach * size_) throw NotConverged();
        Index first = last - 1;
        while (first > 0 && !splits_after(first - 1)) --first;
        sweep<Sum>(first, last);
      }
    }
  }

  // Chases a bulge down one unreduced block, with Wilkinson's shift.
  template <class Sum>
  [[gnu::always_inline]] void sweep(Index first, Index last) {
    double* const d = diagonal_.data();
    double* const e = off_diagonal_.data();
    const double half = (d[last - 1] - d[last]) / 2;
    const double square = e[last - 1] * e[last - 1];
    const double shift =
        d[last] - square / (half + std::copysign(std::sqrt(half * half + square), half));
    double head = d[first] - shift;
    double bulge = e[first];
    for (Index k = first; k < last; ++k) {
      const double radius = std::sqrt(head * head + bulge * bulge);
      if (radius == 0) return;
      const double c = head / radius;
      const double s = bulge / radius;
      if (k > first) e[k - 1] = radius;
      const double t = s * (d[k + 1] - d[k]) + 2 * c * e[k];
      d[k] += s * t;
      d[k + 1] -= s * t;
      head = e[k] = c * t - e[k];
      bulge = s * e[k + 1];
      e[k + 1] *= c;
      rotate<Sum>(basis_.column(k), basis_.column(k + 1), c, s, basis_rows_);
    }
  }

  Index size_;
  Index basis_rows_;
  Context* context_;
  Padded matrix_;
  Padded basis_;
  Padded scratch_;
  Vector diagonal_;
  Vector off_diagonal_;
  double unit_;
};

}  // namespace

Eigenpairs dense_eigenpairs(const Matrix& symmetric, bool vectors, Context* context) {
  if (symmetric.rows() == 0) return {};
  return Diagonaliser(symmetric, vectors, context).run();
}

}  // namespace graphmean
