// Rows that belong together, such as the graphs of one subject.
#pragma once

#include <vector>

#include "support/linear_algebra.h"

namespace graphmean {

class Clusters {
 public:
  // The cluster of each row. Throws unless the labels are 0, 1, ... in order of first appearance.
  explicit Clusters(std::vector<Index> labels);

  // Each row by itself.
  static Clusters singles(Index rows);

  Index count() const { return static_cast<Index>(starts_.size()) - 1; }
  Index rows() const { return static_cast<Index>(labels_.size()); }
  Index of(Index row) const { return labels_[row]; }
  std::vector<Index> members(Index cluster) const;

  // The clusters that these rows form among themselves.
  Clusters among(const std::vector<Index>& rows) const;

  // A row for each cluster, with the sum of its rows of `values`.
  Matrix sums(const Matrix& values) const;

 private:
  std::vector<Index> labels_;
  std::vector<Index> order_;   // the rows, cluster by cluster
  std::vector<Index> starts_;  // where each cluster starts in order_
};

// 0, 1, ..., count - 1.
std::vector<Index> all_rows(Index count);

}  // namespace graphmean
