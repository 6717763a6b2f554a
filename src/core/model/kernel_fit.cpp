#include "model/kernel_fit.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

#include "model/expected_spectrum.h"
#include "support/dense.h"
#include "support/least_squares.h"

namespace graphmean {
namespace {

// Maps a point of the unit box to a model.
using Family = std::function<BlockModel(const Vector&)>;

Vector pairs_within(const Vector& sizes) { return sizes.array() * (sizes.array() - 1) / 2; }

BlockModel model_with_edges(const Vector& sizes, const Vector& within, double edges) {
  const double pairs_between = (sizes.sum() * sizes.sum() - sizes.squaredNorm()) / 2;
  const double between = (edges - within.dot(pairs_within(sizes))) / std::max(pairs_between, 1.0);
  BlockModel model{sizes,
                   Matrix::Constant(sizes.size(), sizes.size(), std::clamp(between, 0.0, 1.0))};
  model.probabilities.diagonal() = within;
  return model;
}

// Residual i is the i-th eigenvalue of the effective matrix at z = target_i, less target_i. It
// vanishes where the misfit does and needs no root finding. The Jacobian holds m fixed.
Linearised linearise(const KernelGoal& goal, const Family& family, const Vector& point,
                     Context& context) {
  const BlockModel model = family(point);
  const Index blocks = goal.target.size();
  Linearised result{Vector(blocks), Matrix(blocks, point.size())};
  Matrix vectors(blocks, blocks);
  Matrix m = Matrix::Zero(blocks, blocks);
  Bulk bulk(model);
  Eigenpairs pairs;
  for (Index i = 0; i < blocks; ++i) {
    context.checkpoint();
    if (goal.correct) m.col(i) = bulk.stieltjes(goal.target[i]);
    if (i == 0 || m.col(i) != m.col(i - 1)) {
      pairs = dense_eigenpairs(effective_matrix(model, m.col(i)), true);
    }
    result.residual[i] = pairs.values[i] - goal.target[i];
    vectors.col(i) = pairs.vectors.col(i);
  }
  const Vector unperturbed = rayleigh_quotients(model, m, vectors);
  for (Index j = 0; j < point.size(); ++j) {
    context.checkpoint();
    const double step = (point[j] < 0.5 ? 1e-6 : -1e-6) * (point[j] + 1 / goal.vertices);
    const BlockModel nearby = family(point + step * Vector::Unit(point.size(), j));
    result.jacobian.col(j) = (rayleigh_quotients(nearby, m, vectors) - unperturbed) / step;
  }
  return result;
}

Minimum minimise(const KernelGoal& goal, const Family& family, const Vector& start,
                 Context& context) {
  return minimise_in_unit_box(
      [&](const Vector& point) { return linearise(goal, family, point, context); }, start,
      1e-7 * goal.target.norm());
}

// Each block alone would give about one target value. The misfit has local minima where two blocks
// give the same, so `fan` spreads them apart. The first value comes from all blocks together.
Vector first_guess(const KernelGoal& goal, const Vector& sizes, double fan) {
  const Index blocks = sizes.size();
  std::vector<Index> by_size(blocks);
  std::iota(by_size.begin(), by_size.end(), 0);
  std::stable_sort(by_size.begin(), by_size.end(),
                   [&](Index a, Index b) { return sizes[a] > sizes[b]; });
  const double degree = 2 * goal.edges / goal.vertices;
  Vector within(blocks);
  for (Index i = 0; i < blocks; ++i) {
    double value = goal.target[i];
    if (i == 0 && blocks > 1) value = std::max(value - degree / 2, 1.1 * goal.target[1]);
    if (goal.correct) value = std::max(value / 2, value - degree / std::max(value, 1.0));
    value *= 1 + fan * (0.5 - static_cast<double>(i) / static_cast<double>(blocks));
    within[by_size[i]] = std::clamp(value / sizes[by_size[i]], 0.0, 1.0);
  }
  return within;
}

KernelFit assess(const KernelGoal& goal, const BlockModel& model, Context& context) {
  return {model, (expected_spectrum(model, goal.correct, context) - goal.target).norm()};
}

// One vertex per block, and the rest in proportion to the shares.
Vector sizes_from_shares(double vertices, const Vector& shares) {
  const Eigen::ArrayXd positive = shares.array() + 1e-9;
  return 1 + (vertices - static_cast<double>(shares.size())) * positive / positive.sum();
}

Vector whole_sizes(const Vector& sizes) {
  Vector whole(sizes.size());
  double total = 0;
  for (Index a = 0; a < sizes.size(); ++a) {
    whole[a] = std::max(1.0, std::round(sizes.head(a + 1).sum()) - total);
    total += whole[a];
  }
  return whole;
}

Family with_sizes(const KernelGoal& goal, const Vector& sizes) {
  return [&goal, sizes](const Vector& p) { return model_with_edges(sizes, p, goal.edges); };
}

// Blocks in proportion to their target values.
Vector proportional_start(const KernelGoal& goal) {
  const Vector shares = 0.5 * goal.target.cwiseMax(0.1) / std::max(goal.target[0], 0.1);
  Vector start(2 * shares.size());
  start << first_guess(goal, sizes_from_shares(goal.vertices, shares), 0.1), shares;
  return start;
}

// Cliques, and one empty block for the other vertices. This leaves the least bulk.
Vector clique_start(const KernelGoal& goal) {
  const Index blocks = goal.target.size();
  Vector shares = goal.target.cwiseMax(0);
  shares[blocks - 1] =
      std::max(goal.vertices - static_cast<double>(blocks) - shares.head(blocks - 1).sum(),
               shares[blocks - 1]);
  Vector start(2 * blocks);
  start << Vector::Ones(blocks - 1), 0, shares / std::max(shares.sum(), 1.0);
  return start;
}

// `start` holds the probabilities within the blocks, then their shares of the vertices.
KernelFit fit_with_free_sizes(const KernelGoal& goal, const Vector& start, Context& context) {
  const Index blocks = goal.target.size();
  const Family family = [&](const Vector& point) {
    return model_with_edges(sizes_from_shares(goal.vertices, point.tail(blocks)),
                            point.head(blocks), goal.edges);
  };
  const Vector point = minimise(goal, family, start, context).point;
  const Family rounded = with_sizes(goal, whole_sizes(family(point).sizes));
  return assess(goal, rounded(minimise(goal, rounded, point.head(blocks), context).point), context);
}

}  // namespace

Vector equal_sizes(double vertices, Index blocks) {
  Vector sizes = Vector::Constant(blocks, std::floor(vertices / static_cast<double>(blocks)));
  sizes[0] += vertices - sizes.sum();
  return sizes;
}

KernelFit fit_kernel(const KernelGoal& goal, const Vector& sizes, Context& context) {
  const Family family = with_sizes(goal, sizes);
  Minimum best{{}, HUGE_VAL};
  for (const double fan : {0.1, 0.6, 1.2}) {
    const Minimum minimum = minimise(goal, family, first_guess(goal, sizes, fan), context);
    const bool same_again = std::abs(minimum.norm - best.norm) < 0.02 * minimum.norm;
    if (!(best.norm < minimum.norm)) best = minimum;
    if (same_again || best.norm <= 1e-4 * goal.target.norm()) break;
  }
  return assess(goal, family(best.point), context);
}

KernelFit fit_kernel(const KernelGoal& goal, Context& context) {
  KernelFit best = fit_kernel(goal, equal_sizes(goal.vertices, goal.target.size()), context);
  double enough = best.model.probabilities.diagonal().maxCoeff() > 0.99 ? 0.01 : 0.05;
  for (const auto start : {proportional_start, clique_start}) {
    if (best.misfit <= enough * goal.target.norm()) break;
    KernelFit free = fit_with_free_sizes(goal, start(goal), context);
    if (free.misfit < best.misfit) best = std::move(free);
    enough = 0.05;
  }
  return best;
}

}  // namespace graphmean
