#include "stats/clusters.h"

#include <numeric>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "support/counting_sort.h"

namespace graphmean {

Clusters::Clusters(std::vector<Index> labels) : labels_(std::move(labels)), starts_{0} {
  for (const Index label : labels_) {
    if (label < 0 || label > count()) throw std::out_of_range("a cluster's label is out of range");
    if (label == count()) starts_.push_back(0);
    ++starts_[label + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  order_ = counting_sorted(all_rows(rows()), [&](Index row) { return of(row); });
}

Clusters Clusters::singles(Index rows) { return Clusters(all_rows(rows)); }

std::vector<Index> Clusters::members(Index cluster) const {
  return {order_.begin() + starts_[cluster], order_.begin() + starts_[cluster + 1]};
}

Clusters Clusters::among(const std::vector<Index>& rows) const {
  if (count() == this->rows()) return singles(static_cast<Index>(rows.size()));
  std::unordered_map<Index, Index> renamed;
  std::vector<Index> labels;
  labels.reserve(rows.size());
  for (const Index row : rows)
    labels.push_back(renamed.try_emplace(of(row), renamed.size()).first->second);
  return Clusters(std::move(labels));
}

Matrix Clusters::sums(const Matrix& values) const {
  Matrix sums = Matrix::Zero(count(), values.cols());
  for (Index j = 0; j < values.cols(); ++j)
    for (Index i = 0; i < rows(); ++i) sums(of(i), j) += values(i, j);
  return sums;
}

std::vector<Index> all_rows(Index count) {
  std::vector<Index> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

}  // namespace graphmean
