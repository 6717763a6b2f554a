#include "spectrum/shift_invert.h"

#include <Eigen/SparseCholesky>

#include <Spectra/SymEigsSolver.h>

#include <algorithm>
#include <vector>

#include "spectrum/deflation.h"
#include "support/random.h"

namespace graphmean {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

Sparse negated_adjacency(const Graph& graph) {
  std::vector<Eigen::Triplet<double>> entries;
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    entries.emplace_back(v, v, 0);
    for (const Vertex u : graph.neighbours(v)) entries.emplace_back(u, v, -1);
  }
  Sparse matrix(graph.vertices(), graph.vertices());
  matrix.setFromTriplets(entries.begin(), entries.end());
  return matrix;
}

// (shift - A)^-1 on the complement of the vectors found, as an operator for Spectra.
class Resolvent {
 public:
  Resolvent(const Graph& graph, Context& context)
      : negated_(negated_adjacency(graph)), context_(context) {
    factor_.analyzePattern(negated_);
    bound_ = (negated_ * Vector::Ones(rows())).cwiseAbs().maxCoeff();
  }

  Index rows() const { return negated_.rows(); }

  void perform_op(const double* in, double* out) const {
    context_.checkpoint();
    Vector::Map(out, rows()) = project(factor_.solve(project(Vector::Map(in, rows()))));
  }

  Pass pass(const Eigenpairs& found, Index certain, Index wanted) {
    deflated_ = &found.vectors;
    const double shift = shift_above(found);
    Spectra::SymEigsSolver<double, Spectra::LARGEST_ALGE, Resolvent> solver(
        this, wanted, std::min(rows(), 2 * wanted + 10));
    Random random(certain, 0);  // Spectra's own start is always the same, and would miss copies.
    const Vector start =
        project(Vector::NullaryExpr(rows(), [&](Index) { return random.uniform() - 0.5; }));
    solver.init(start.data());
    solver.compute(/*maxit=*/30, /*tol=*/1e-12);
    Eigenpairs pairs = verified(solver.eigenvectors(), shift);
    const double top = pairs.values.maxCoeff();
    return {std::move(pairs), top};
  }

 private:
  Vector project(const Vector& x) const { return x - *deflated_ * (deflated_->transpose() * x); }

  // Sylvester's law of inertia.
  Index eigenvalues_above(double shift) {
    context_.checkpoint();
    factor_.setShift(shift);
    factor_.factorize(negated_);
    if (factor_.info() != Eigen::Success) return rows();
    return (factor_.vectorD().array() < 0).count();
  }

  // Leaves the matrix factorised just above the largest eigenvalue that has not been found.
  double shift_above(const Eigenpairs& found) {
    const double margin = kAccuracy * (found.values.size() > 0 ? found.values[0] : 2);
    // Irrational ends keep the midpoints off whole numbers, where pivots tend to vanish.
    double low = -std::sqrt(1.1) * bound_;
    double high = std::sqrt(1.2) * bound_;
    while (high - low > margin) {
      const double middle = (low + high) / 2;
      const Index known = (found.values.array() > middle - margin / 8).count();
      (eigenvalues_above(middle) > known ? low : high) = middle;
    }
    eigenvalues_above(high + margin);
    return high + margin;
  }

  // The factorisation does not pivot, so each pair must prove itself against A.
  Eigenpairs verified(const Matrix& vectors, double shift) const {
    Eigenpairs pairs{Vector(vectors.cols()), Matrix(rows(), vectors.cols())};
    const double tolerance = kAccuracy * std::max(std::abs(shift), std::sqrt(bound_));
    Index kept = 0;
    for (; kept < vectors.cols(); ++kept) {
      const Vector vector = vectors.col(kept).normalized();
      const Vector image = -(negated_ * vector);
      pairs.values[kept] = vector.dot(image);
      pairs.vectors.col(kept) = vector;
      if (!(project(image - pairs.values[kept] * vector).norm() <= tolerance)) break;
    }
    if (kept == 0 || shift - pairs.values[0] > 4 * kAccuracy * bound_) throw NotConverged();
    return {pairs.values.head(kept), pairs.vectors.leftCols(kept)};
  }

  Sparse negated_;
  Context& context_;
  Eigen::SimplicialLDLT<Sparse, Eigen::Upper, Eigen::NaturalOrdering<int>> factor_;
  const Matrix* deflated_ = nullptr;
  double bound_;
};

}  // namespace

Eigenpairs shift_invert_eigenpairs(const Graph& graph, Index count, Context& context) {
  Resolvent resolvent(graph, context);
  const Solver solver = [&](const Eigenpairs& found, Index wanted) {
    return resolvent.pass(found, count - wanted, wanted);
  };
  return solve_by_deflation(solver, graph.vertices(), count);
}

}  // namespace graphmean
