#include "spectrum/target.h"

#include <utility>

#include "spectrum/spectrum.h"

namespace graphmean {
namespace {

Eigenpairs one_end(const Graph& graph, Index count, Index guards, bool negated, double accuracy,
                   Context& context) {
  if (count == 0) return {};
  Request request{count, guards > 0, guards, negated};
  (void)accuracy;
  return top_eigenpairs(graph, request, context);
}

}  // namespace

Modes modes_of(const Graph& graph, const Target& target, Index guards, double accuracy,
               Context& context) {
  const Index rank = target.rank();
  const Index lowest = target.lowest;
  Eigenpairs top = one_end(graph, rank, guards, false, accuracy, context);
  const Eigenpairs bottom = one_end(graph, lowest, guards, true, accuracy, context);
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
  if (lowest > 0 && guards > 0) {
    modes.vectors.conservativeResize(Eigen::NoChange, size);
    modes.vectors.middleCols(modes.named, above) = modes.vectors.middleCols(rank, above).eval();
    modes.vectors.middleCols(rank, lowest) = bottom.vectors.leftCols(lowest);
    modes.vectors.rightCols(below) = bottom.vectors.rightCols(below);
  }
  return modes;
}

Vector as_spectrum(const Modes& modes) {
  Vector spectrum = modes.values.cwiseProduct(modes.sides).head(modes.named);
  spectrum.tail((modes.sides.head(modes.named).array() < 0).count()).reverseInPlace();
  return spectrum;
}

}  // namespace graphmean
