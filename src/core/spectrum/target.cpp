#include "spectrum/target.h"

#include <algorithm>
#include <utility>

#include "spectrum/spectrum.h"

namespace graphmean {
namespace {

constexpr double kRoughAccuracy = 2e-3;
// Any closer, and the solver would set a warm start aside for the sake of certainty.
constexpr double kFinestAccuracy = 1.5 * kAccuracy;

Matrix vectors_on(const Modes& modes, double side) {
  Matrix vectors(modes.vectors.rows(), (modes.sides.array() == side).count());
  for (Index j = 0, next = 0; j < modes.sides.size(); ++j) {
    if (modes.sides[j] == side) vectors.col(next++) = modes.vectors.col(j);
  }
  return vectors;
}

Eigenpairs one_end(const Graph& graph, Request request, const Modes* similar, Context& context) {
  if (request.count == 0) return {};
  const bool mixed = similar != nullptr && similar->sides.minCoeff() < 0;
  const Matrix own = mixed ? vectors_on(*similar, request.negated ? -1 : 1) : Matrix();
  if (similar != nullptr) request.start = mixed ? &own : &similar->vectors;
  return top_eigenpairs(graph, request, context);
}

}  // namespace

Modes modes_of(const Graph& graph, const Target& target, Index guards, double error,
               const Modes* similar, Context& context) {
  const Index rank = target.rank();
  const Index lowest = target.lowest;
  const double largest =
      (similar != nullptr ? similar->values : target.values).cwiseAbs().maxCoeff();
  const double accuracy =
      largest > 0 ? std::clamp(error / largest, kFinestAccuracy, kRoughAccuracy) : kFinestAccuracy;
  Eigenpairs top = one_end(graph, {rank, true, guards, false, accuracy}, similar, context);
  const Eigenpairs bottom =
      one_end(graph, {lowest, true, guards, true, accuracy}, similar, context);
  const Index above = top.values.size() - rank;
  const Index below = bottom.values.size() - lowest;
  const Index size = rank + lowest + above + below;
  Modes modes{rank + lowest, Vector::Ones(size), Vector(size), Vector(size),
              std::move(top.vectors)};
  modes.sides.segment(rank, lowest).setConstant(-1);
  modes.sides.tail(below).setConstant(-1);
  modes.values.head(rank) = top.values.head(rank);
  modes.values.segment(rank, lowest) = bottom.values.head(lowest);
  modes.values.segment(modes.named, above) = top.values.tail(above);
  modes.values.tail(below) = bottom.values.tail(below);
  modes.aims.head(rank) = target.values.head(rank);
  modes.aims.segment(rank, lowest) = -target.values.tail(lowest).reverse();
  modes.aims.segment(modes.named, above).setConstant(modes.aims[rank - 1]);
  modes.aims.tail(below).setConstant(modes.aims[modes.named - 1]);
  if (lowest > 0) {
    modes.vectors.conservativeResize(Eigen::NoChange, size);
    modes.vectors.middleCols(modes.named, above) = modes.vectors.middleCols(rank, above).eval();
    modes.vectors.middleCols(rank, lowest) = bottom.vectors.leftCols(lowest);
    modes.vectors.rightCols(below) = bottom.vectors.rightCols(below);
  }
  return modes;
}

Vector rough_spectrum(const Graph& graph, const Target& target, Context& context) {
  const auto end = [&](Index count, bool negated) -> Vector {
    return one_end(graph, {count, false, 0, negated, kRoughAccuracy}, nullptr, context).values;
  };
  Vector spectrum(target.values.size());
  spectrum.head(target.rank()) = end(target.rank(), false);
  spectrum.tail(target.lowest) = -end(target.lowest, true).reverse();
  return spectrum;
}

Vector true_spectrum(const Graph& graph, const Target& target, Context& context) {
  return spectrum_of(graph, target.rank(), target.lowest, context);
}

}  // namespace graphmean
