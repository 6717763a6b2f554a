#include "spectrum/resolvent.h"

#include <algorithm>
#include <cmath>

#include "support/accuracy.h"

namespace graphmean {
namespace {

// A factorisation cannot be interrupted, and this many take about half a second.
constexpr double kMaxOperations = 1e9;

// Breadth-first order, reversed, gives no fill on a tree and a band on a strip. Hubs go last, since
// eliminating one would join all its neighbours.
std::vector<Vertex> elimination_order(const Graph& graph) {
  std::vector<Vertex> order;
  std::vector<bool> seen(graph.vertices());
  const auto reach = [&](Vertex v) {
    if (!seen[v]) order.push_back(v);
    seen[v] = true;
  };
  std::size_t next = 0;
  for (Vertex root = 0; root < graph.vertices(); ++root) {
    for (reach(root); next < order.size(); ++next) {
      for (const Vertex u : graph.neighbours(order[next])) reach(u);
    }
  }
  std::reverse(order.begin(), order.end());
  const double hub = std::sqrt(graph.vertices());
  std::stable_partition(order.begin(), order.end(),
                        [&](Vertex v) { return graph.degree(v) < hub; });
  return order;
}

}  // namespace

// Row k of the factor has an entry for each vertex that the elimination tree passes on the way up
// from k's earlier neighbours (Liu 1990). Eigen would count these too, but could not give up early.
Elimination plan_elimination(const Graph& graph, Context& context) {
  const std::vector<Vertex> order = elimination_order(graph);
  const Vertex size = graph.vertices();
  Elimination plan{Eigen::PermutationMatrix<Eigen::Dynamic>(size)};
  auto& position = plan.position.indices();
  for (Vertex k = 0; k < size; ++k) position[order[k]] = k;
  std::vector<Vertex> parent(size, -1), visited_by(size, -1), entries(size);
  for (Vertex k = 0; k < size && plan.operations <= kMaxOperations; ++k) {
    if (k % 1024 == 0) context.checkpoint();
    for (const Vertex u : graph.neighbours(order[k])) {
      for (Vertex i = position[u]; i < k && visited_by[i] != k; i = parent[i]) {
        if (parent[i] < 0) parent[i] = k;
        visited_by[i] = k;
        plan.fill += 1;
        plan.operations += ++entries[i];
      }
    }
  }
  if (plan.operations > kMaxOperations) plan.operations = HUGE_VAL;
  return plan;
}

Resolvent::Resolvent(const Graph& graph, double unit, const Elimination& elimination,
                     Context& context)
    : elimination_(elimination), context_(context), negated_(graph.vertices(), graph.vertices()) {
  const auto& position = elimination.position.indices();
  std::vector<Eigen::Triplet<double>> entries;
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    entries.emplace_back(v, v, 0);
    for (Vertex i = 0; i < graph.degree(v); ++i) {
      const Vertex u = graph.neighbours(v).begin()[i];
      const double weight = graph.weighted() ? graph.edge_weights(v)[i] : 1;
      if (position[u] < position[v]) entries.emplace_back(position[u], position[v], -weight / unit);
    }
  }
  negated_.setFromTriplets(entries.begin(), entries.end());
  factor_.analyzePattern(negated_);
}

// Sylvester's law of inertia. A shift at which the factorisation breaks down counts as too low.
Index Resolvent::eigenvalues_above(double shift) {
  context_.checkpoint();
  factor_.setShift(shift_ = shift);
  factor_.factorize(negated_);
  if (factor_.info() != Eigen::Success || !factor_.vectorD().allFinite()) return negated_.rows();
  return (factor_.vectorD().array() < 0).count();
}

// Leaves the matrix factorised a little above every eigenvalue but the settled ones. So the step
// favours whichever of the others is largest, even if the block has yet to find it.
void Resolvent::factorise_above(const Ritz& ritz, Index settled) {
  const double value = ritz.values[settled];
  const double spread = value - ritz.values.minCoeff();
  // Any closer, and one vector would swamp the rest.
  const double nearest = std::max(spread / 16, 1e-13 * std::abs(ritz.values[0]) + 1e-13);
  for (double step = nearest; eigenvalues_above(value + step) > settled; step *= 3) {
    if (!std::isfinite(step)) throw NotConverged();
  }
}

// x + (shift - A)^-1 (A x - value x) is a multiple of (shift - A)^-1 x. In this form the errors of
// the factorisation, which does not pivot, vanish with the residual.
Matrix Resolvent::improved(Matrix vectors, const Matrix& images, const Ritz& ritz, Index settled) {
  factorise_above(ritz, settled);
  for (Index j = settled; j < ritz.values.size(); ++j) {
    context_.checkpoint();
    const Vector residual =
        elimination_.position * (images.col(j) - ritz.values[j] * vectors.col(j));
    const Vector correction = factor_.solve(residual);
    vectors.col(j) += Vector(elimination_.position.transpose() * correction);
  }
  return vectors;
}

}  // namespace graphmean
