#include "stats/point_tree.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <utility>

namespace graphmean {

PointTree::PointTree(const Matrix& points, Index least, double widest) {
  for (Index i = 0; i < points.rows(); ++i)
    if (points.row(i).allFinite()) order_.push_back(i);
  if (order_.empty()) return;
  std::priority_queue<std::pair<double, std::size_t>> by_width;
  const auto add_cell = [&](Index begin, Index end) {
    const Vector first = points.row(order_[begin]);
    Node cell{begin, end, first, first};
    for (Index j = 0; j < points.cols(); ++j) {
      for (Index i = begin; i < end; ++i) {
        cell.low[j] = std::min(cell.low[j], points(order_[i], j));
        cell.high[j] = std::max(cell.high[j], points(order_[i], j));
      }
    }
    by_width.emplace((cell.high - cell.low).maxCoeff(), nodes_.size());
    nodes_.push_back(std::move(cell));
  };
  add_cell(0, static_cast<Index>(order_.size()));
  while (by_width.top().first > (static_cast<Index>(by_width.size()) < least ? 0 : widest)) {
    Node& node = nodes_[by_width.top().second];
    by_width.pop();
    Index side = 0;
    (node.high - node.low).maxCoeff(&side);
    // Rounding must not take the cut to the upper end, which would leave one half empty.
    const double cut = std::clamp(node.low[side] / 2 + node.high[side] / 2, node.low[side],
                                  std::nextafter(node.high[side], -HUGE_VAL));
    const Index begin = node.begin;
    const Index end = node.end;
    const Index middle = std::stable_partition(order_.begin() + begin, order_.begin() + end,
                                               [&](Index i) { return points(i, side) <= cut; }) -
                         order_.begin();
    node.halves = static_cast<Index>(nodes_.size());
    add_cell(begin, middle);
    add_cell(middle, end);
  }
}

std::vector<std::vector<Index>> PointTree::cells() const {
  std::vector<std::vector<Index>> cells;
  for (const Node& node : nodes_)
    if (node.halves == 0)
      cells.emplace_back(order_.begin() + node.begin, order_.begin() + node.end);
  return cells;
}

std::vector<Index> PointTree::near(const Vector& place, double radius) const {
  std::vector<Index> found;
  std::vector<Index> pending(nodes_.empty() ? 0 : 1, 0);
  while (!pending.empty()) {
    const Node& node = nodes_[pending.back()];
    pending.pop_back();
    if ((node.low - place).cwiseMax(place - node.high).cwiseMax(0).norm() > radius) continue;
    if (node.halves == 0) {
      found.insert(found.end(), order_.begin() + node.begin, order_.begin() + node.end);
    } else {
      pending.insert(pending.end(), {node.halves + 1, node.halves});
    }
  }
  return found;
}

}  // namespace graphmean
