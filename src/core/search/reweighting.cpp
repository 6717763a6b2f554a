#include "search/reweighting.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "model/weight_model.h"

namespace graphmean {
namespace {

constexpr int kMaxTrials = 300;
// Trials in a row that may fail to cut the gap to the second figure.
constexpr int kPatience = 12;
constexpr double kProgress = 0.97;
// No step scales a weight by more than e to this power, past which a linear model says little.
constexpr double kLargestExponent = 1.5;
// Relative to the system's diagonal. The least only keeps a singular system solvable.
constexpr double kLeastDamping = 1e-10;
constexpr double kFirstDamping = 1e-3;
// More guards than this mean that a whole bulk lies above the target.
constexpr Index kMostGuards = 64;
// Bounds the cost of a step, which grows as the square of the equations.
constexpr std::size_t kMostCouplings = 200;
// Restoring the strengths undoes part of a step, so such steps are longer. They end once one fails
// to cut the gap to the second figure, or the gap is down to the third, as a share of the target.
constexpr double kBalancedLength = 1.7;
constexpr double kBalancedProgress = 0.95;
constexpr double kBalancedGap = 0.02;
constexpr Index kEdgesAtOnce = 512;

// Asks that u_i' (the change in the matrix) u_j be `change`.
struct Equation {
  Index i;
  Index j;
  double change;
};

// Modes that are to meet must not mix on the way, or Newton's method stalls (Friedland, Nocedal and
// Overton 1987). A guard above its aim goes as far below it as it now lies below the last mode.
std::vector<Equation> equations(const Modes& modes) {
  const Vector residual = modes.residual();
  const double gap = modes.gap();
  std::vector<Equation> own;
  for (Index i = 0; i < residual.size(); ++i) {
    if (i < modes.named) {
      own.push_back({i, i, modes.sides[i] * residual[i]});
    } else if (residual[i] < 0) {
      const Index last = modes.sides[i] > 0
                             ? (modes.sides.head(modes.named).array() > 0).count() - 1
                             : modes.named - 1;
      own.push_back({i, i, modes.sides[i] * residual[last]});
    }
  }
  std::vector<Equation> all = own;
  for (std::size_t x = 0; x < own.size(); ++x) {
    for (std::size_t y = 0; y < x && all.size() < own.size() + kMostCouplings; ++y) {
      const Index i = own[x].i;
      const Index j = own[y].i;
      const bool meet = std::abs(modes.aims[i] - modes.aims[j]) < 0.05 * gap &&
                        std::abs(modes.values[i] - modes.values[j]) < 2 * gap;
      if (meet && modes.sides[i] == modes.sides[j]) all.push_back({i, j, 0});
    }
  }
  return all;
}

// With J the derivatives of the equations by the weights W, the step of least relative size solves
// (J' |W| J) mu = change, and scales each weight by exp(sign(w) J mu).
class NewtonStep {
 public:
  NewtonStep(const EdgeList& list, const Modes& modes, Context& context)
      : list_(list),
        loadings_(modes.vectors.transpose()),
        equations_(equations(modes)),
        context_(context) {
    const auto count = static_cast<Index>(equations_.size());
    normal_.setZero(count, count);
    changes_ = Vector::NullaryExpr(count, [&](Index k) { return equations_[k].change; });
    for_each_batch([&](Index first, Matrix& derivatives) {
      derivatives *= edge_weights(first, derivatives.cols()).cwiseAbs().cwiseSqrt().asDiagonal();
      normal_.selfadjointView<Eigen::Lower>().rankUpdate(derivatives);
    });
  }

  EdgeList taken(double length, double damping) const {
    Matrix damped = normal_;
    damped.diagonal().array() +=
        damping * (normal_.diagonal().array() + 1e-3 * normal_.diagonal().mean());
    const Vector multipliers = damped.ldlt().solve(length * changes_);
    EdgeList result = list_;
    for_each_batch([&](Index first, Matrix& derivatives) {
      auto weights = Eigen::ArrayXd::Map(&result.edge_weights[first], derivatives.cols());
      const Eigen::ArrayXd exponents =
          (derivatives.transpose() * multipliers).array() * weights.sign();
      weights *= exponents.max(-kLargestExponent).min(kLargestExponent).exp();
    });
    return result;
  }

 private:
  Eigen::Map<const Vector> edge_weights(Index first, Index count) const {
    return {&list_.edge_weights[first], count};
  }

  // The derivatives have a column per edge.
  template <class Visit>
  void for_each_batch(const Visit& visit) const {
    const auto edges = static_cast<Index>(list_.edges.size());
    Matrix derivatives;
    for (Index first = 0; first < edges; first += kEdgesAtOnce) {
      context_.checkpoint();
      derivatives.resize(static_cast<Index>(equations_.size()),
                         std::min(kEdgesAtOnce, edges - first));
      double* next = derivatives.data();
      for (Index e = 0; e < derivatives.cols(); ++e) {
        const double* a = &loadings_(0, list_.edges[first + e].a);
        const double* b = &loadings_(0, list_.edges[first + e].b);
        for (const Equation& q : equations_) *next++ = a[q.i] * b[q.j] + a[q.j] * b[q.i];
      }
      visit(first, derivatives);
    }
  }

  const EdgeList& list_;
  const Matrix loadings_;  // a column per vertex
  const std::vector<Equation> equations_;
  Context& context_;
  Matrix normal_;  // its lower half
  Vector changes_;
};

bool all_guards_are_high(const Modes& modes) {
  const Index size = modes.values.size();
  for (Index i = modes.named; i < size; ++i) {
    const bool innermost = i + 1 == size || modes.sides[i + 1] != modes.sides[i];
    if (innermost && modes.values[i] > modes.aims[i]) return true;
  }
  return false;
}

}  // namespace

Graph reweight(const Graph& start, const Goal& goal, bool holds_strengths, Context& context) {
  EdgeList list = start.edge_list();
  list.edge_weights.resize(list.edges.size(), 1);
  Index guards = 2;
  Modes modes = modes_of(start, goal.target, guards, 0, nullptr, context);
  // Newton's method squares the relative gap, and the values must be as good as the next one.
  const auto modes_after = [&](const EdgeList& next) {
    const double error = 0.01 * modes.gap() * modes.gap() / goal.target.values.norm();
    return modes_of(Graph(next), goal.target, guards, std::min(error, 1e-3 * modes.gap()), &modes,
                    context);
  };
  const Eigen::ArrayXd strengths = strengths_of(list);
  while (holds_strengths && !list.edges.empty() &&
         modes.gap() > kBalancedGap * goal.target.values.norm()) {
    EdgeList next = NewtonStep(list, modes, context).taken(kBalancedLength, kFirstDamping);
    balance(next, strengths);
    Modes there = modes_after(next);
    if (!(there.gap() < kBalancedProgress * modes.gap())) break;
    list = std::move(next);
    modes = std::move(there);
  }
  double milestone = modes.gap();
  int idle = 0;
  const auto goes_on = [&] {
    return !list.edges.empty() && modes.gap() > goal.tolerance && idle < kPatience;
  };
  for (int trial = 0; trial < kMaxTrials && goes_on();) {
    if (all_guards_are_high(modes)) guards = std::min(2 * guards, kMostGuards);
    const NewtonStep step(list, modes, context);
    double length = 1;
    for (bool better = false; !better && goes_on(); length /= 2, ++trial) {
      EdgeList next = step.taken(length, length == 1 ? kLeastDamping : kFirstDamping / length);
      Modes there = modes_after(next);
      better = there.gap() < modes.gap();
      if (better) {
        list = std::move(next);
        modes = std::move(there);
      }
      idle = modes.gap() < kProgress * milestone ? 0 : idle + 1;
      if (idle == 0) milestone = modes.gap();
    }
  }
  return Graph(list);
}

}  // namespace graphmean
