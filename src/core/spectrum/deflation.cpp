#include "spectrum/deflation.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace graphmean {
namespace {

// Adds the pairs whose vectors bring a new direction, and keeps the vectors orthonormal.
void extend(Eigenpairs& found, const Eigenpairs& fresh) {
  Index size = found.values.size();
  found.values.conservativeResize(size + fresh.values.size());
  if (fresh.vectors.cols() == 0) {
    found.values.tail(fresh.values.size()) = fresh.values;
    found.vectors.resize(0, 0);
    return;
  }
  found.vectors.conservativeResize(Eigen::NoChange, found.values.size());
  for (Index i = 0; i < fresh.values.size(); ++i) {
    const auto basis = found.vectors.leftCols(size);
    Vector vector = fresh.vectors.col(i).normalized();
    vector -= basis * (basis.transpose() * vector);
    if (vector.norm() < 1e-2) continue;
    found.values[size] = fresh.values[i];
    found.vectors.col(size++) = vector.normalized();
  }
  found.values.conservativeResize(size);
  found.vectors.conservativeResize(Eigen::NoChange, size);
}

}  // namespace

Eigenpairs largest(const Eigenpairs& pairs, Index count) {
  std::vector<Index> order(pairs.values.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](Index i, Index j) { return pairs.values[i] > pairs.values[j]; });
  count = std::min(count, pairs.values.size());
  Eigenpairs top{Vector(count), Matrix(pairs.vectors.rows(), pairs.vectors.cols() > 0 ? count : 0)};
  for (Index i = 0; i < count; ++i) {
    top.values[i] = pairs.values[order[i]];
    if (top.vectors.cols() > 0) top.vectors.col(i) = pairs.vectors.col(order[i]);
  }
  return top;
}

Eigenpairs solve_by_deflation(const Solver& solver, Index vertices, Index count) {
  Eigenpairs found{Vector(0), Matrix(vertices, 0)};
  Index certain = 0;
  while (true) {
    const Pass pass = solver(found, count - certain);
    extend(found, largest(pass.pairs, pass.pairs.values.size()));
    const double least = pass.complete_above - kAccuracy * found.values.maxCoeff();
    const Index now_certain = (found.values.array() >= least).count();
    if (now_certain >= count) return largest(found, found.values.size());
    if (now_certain <= certain) throw NotConverged();
    certain = now_certain;
    found = largest(found, count);
  }
}

}  // namespace graphmean
