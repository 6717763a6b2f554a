#include "spectrum/recurrence.h"

#include <algorithm>
#include <cmath>

#include "support/parallel.h"
#include "support/random.h"

namespace graphmean {
namespace {

// Below this, starting a thread costs more than its share of a pass saves.
constexpr Index kEntriesForThreads = 500000;

// Entries of mean 0 and variance 1, then the zero that Adjacency asks for.
TwinVector random_twins(Index vertices, Random random) {
  TwinVector twins(vertices + 1, Twin::Zero());
  for (Index row = 0; row < vertices; ++row) {
    twins[row] = (Twin::NullaryExpr([&] { return random.uniform(); }) - 0.5) * std::sqrt(12.0);
  }
  return twins;
}

Eigen::Map<Eigen::Matrix2Xd> as_matrix(TwinVector& twins) {
  return {twins.front().data(), 2, static_cast<Index>(twins.size()) - 1};
}

}  // namespace

Recurrence::Recurrence(const Adjacency& adjacency, const Matrix& deflated, std::uint64_t seed,
                       Context& context)
    : adjacency_(adjacency),
      deflated_(deflated),
      context_(context),
      current_(adjacency.vertices() + 1, Twin::Zero()),
      other_(random_twins(adjacency.vertices(), Random(seed, 0))),
      probes_(random_twins(adjacency.vertices(), Random(seed, 1))),
      block_sums_(6, adjacency.blocks()) {
  advance(Twin::Zero());
}

template <class Body>
void Recurrence::for_each_block(const Body& body) {
  const auto run = [&](std::size_t item) {
    const auto block = static_cast<Index>(item);
    const Index first = block * Adjacency::kBlockRows;
    body(block, first, std::min<Index>(Adjacency::kBlockRows, adjacency_.vertices() - first));
  };
  if (adjacency_.entries() >= kEntriesForThreads) {
    parallel_for(context_, adjacency_.blocks(), run);
  } else {
    for (Index block = 0; block < adjacency_.blocks(); ++block) run(block);
  }
}

void Recurrence::step() {
  context_.checkpoint();
  for_each_block([&](Index block, Index /*first*/, Index /*rows*/) {
    block_sums_.col(block).head<2>() = adjacency_.multiply(block, current_norm_.inverse(), current_,
                                                           current_norm_ / previous_norm_, other_);
  });
  const Twin alpha = block_sums_.topRows<2>().rowwise().sum() / current_norm_;
  const Twin beta = advance(alpha / current_norm_);
  for (int r = 0; r < 2; ++r) runs_[r].matrix.append(alpha[r], beta[r]);
}

// Finishes the vector in `other_`, makes it the current one, and returns its norm.
Twin Recurrence::advance(Twin along_current) {
  if (deflated_.cols() > 0) {
    auto next = as_matrix(other_);
    next -= along_current.matrix().asDiagonal() * as_matrix(current_);
    along_current.setZero();
    for (Index i = 0; i < deflated_.cols(); ++i) {
      const Eigen::Vector2d overlap = next.lazyProduct(deflated_.col(i));
      next -= overlap.lazyProduct(deflated_.col(i).transpose());
    }
  }
  for_each_block([&](Index block, Index first, Index rows) {
    const Twin along = along_current;
    const Twin* current = current_.data();
    const Twin* probes = probes_.data();
    Twin* other = other_.data();
    Twin square = Twin::Zero(), straight = square, crossed = square;
    for (Index row = first; row < first + rows; ++row) {
      const Twin next = other[row] - current[row] * along;
      const Twin probe = probes[row];
      other[row] = next;
      square += next * next;
      straight += next * probe;
      crossed += next * probe.reverse();
    }
    block_sums_.col(block).segment<2>(0) = square;
    block_sums_.col(block).segment<2>(2) = straight;
    block_sums_.col(block).segment<2>(4) = crossed;
  });
  const Eigen::Array<double, 6, 1> sums = block_sums_.rowwise().sum();
  current_.swap(other_);
  previous_norm_ = current_norm_;
  // A run that has exhausted its Krylov space goes on with noise or zeros, and adds only ghosts.
  current_norm_ = sums.head<2>().sqrt().max(1e-100);
  for (int r = 0; r < 2; ++r) {
    runs_[r].probes[r].push_back(sums[2 + r] / current_norm_[r]);
    runs_[r].probes[1 - r].push_back(sums[4 + r] / current_norm_[r]);
  }
  return current_norm_;
}

void Recurrence::accumulate(const std::array<Vector, 2>& weights, std::array<Matrix, 2>& sums) {
  for_each_block([&](Index /*block*/, Index first, Index rows) {
    for (int r = 0; r < 2; ++r) {
      if (weights[r].size() == 0) continue;
      const Vector part =
          as_matrix(current_).row(r).segment(first, rows).transpose() / current_norm_[r];
      sums[r].middleRows(first, rows).noalias() += part * weights[r].transpose();
    }
  });
}

}  // namespace graphmean
