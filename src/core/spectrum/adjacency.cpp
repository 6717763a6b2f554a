#include "spectrum/adjacency.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace graphmean {
namespace {

// Columns are stored times this, so that the processor's addressing finds a Row without a shift.
constexpr std::uint32_t kColumnScale = 8;
// An entry of the dense product costs about half as much as a weighted arc.
constexpr double kDenseShare = 0.5;
// A panel larger than this is beyond the second cache, and its rows are fetched ahead of time.
constexpr std::size_t kCachedBytes = 1 << 20;
constexpr Index kPrefetchArcs = 64;

Eigen::Map<const Vector> weights_from(const Graph& graph, Vertex v, Index count) {
  return {graph.edge_weights(v), count};
}

}  // namespace

Adjacency::Adjacency(const Graph& graph, bool negated) : vertices_(graph.vertices()) {
  if (vertices_ >= std::numeric_limits<std::uint32_t>::max() / kColumnScale) {
    throw std::length_error("a connected component has over 536 million vertices");
  }
  const auto arcs = 2 * static_cast<Index>(graph.edges());
  if (graph.weighted()) {
    unit_ = std::max(weights_from(graph, 0, arcs).cwiseAbs().maxCoeff(),
                     std::numeric_limits<double>::min());
  }
  measure(graph);
  if (graph.weighted() && static_cast<double>(arcs) >= kDenseShare * std::pow(vertices_, 2)) {
    store_dense(graph);
  } else {
    cut_slices(graph);
    interleave(
        graph, columns_, kColumnScale * graph.vertices(),
        [heads = graph.arcs().heads.data()](std::size_t arc) { return kColumnScale * heads[arc]; });
    if (graph.weighted()) {
      interleave(graph, std::get<1>(edge_weights_), 0.0,
                 [weights = graph.edge_weights(0), scale = 1 / unit_](std::size_t arc) {
                   return scale * weights[arc];
                 });
    }
  }
  auto& [floats, doubles] = edge_weights_;
  floats = doubles.cast<float>();
  if (negated) unit_ = -unit_;
}

Index Adjacency::work() const {
  return slices_.empty() ? vertices_ * vertices_ : columns_.size() + 3 * vertices_;
}

// The norm is at most the largest absolute row sum, and at most the Frobenius norm. With
// independent entries, the bulk ends at twice the root of a row's variance (Wigner).
void Adjacency::measure(const Graph& graph) {
  double strongest = 0, heaviest = 0, all_squares = 0, deviations = 0, variances = 0,
         squared_variances = 0;
  for (Vertex v = 0; v < vertices_; ++v) {
    double sum = graph.degree(v), strength = sum, squares = sum;
    if (graph.weighted()) {
      const auto row = weights_from(graph, v, graph.degree(v)) * (1 / unit_);
      sum = row.sum();
      strength = row.cwiseAbs().sum();
      squares = row.squaredNorm();
    }
    const double variance = std::max(squares - sum * sum / static_cast<double>(vertices_), 1e-30);
    strongest = std::max(strongest, strength);
    heaviest = std::max(heaviest, squares);
    all_squares += squares;
    deviations += std::sqrt(variance);
    variances += variance;
    squared_variances += variance * variance;
  }
  extent_ = {std::max(std::min(strongest, std::sqrt(all_squares)), 1.0),
             2 * deviations / static_cast<double>(vertices_),
             2 * std::sqrt(squared_variances / variances), std::sqrt(heaviest)};
}

void Adjacency::store_dense(const Graph& graph) {
  auto& entries = std::get<Array<double>>(edge_weights_);
  entries.setZero(round_up(vertices_, kRowGroup) * vertices_);
  const double scale = 1 / unit_;
  for (Vertex v = 0; v < vertices_; ++v) {
    double* const row = &entries[v * vertices_];
    const double* weight = graph.edge_weights(v);
    for (const Vertex u : graph.neighbours(v)) row[u] = scale * *weight++;
  }
}

// A short slice is padded with the first row of zeros.
void Adjacency::cut_slices(const Graph& graph) {
  const Vertex padding = graph.vertices();
  slices_.reserve(vertices_ / kRowGroup + 1);
  for (Vertex first = 0; first < padding; first += kPartRows) {
    std::vector<Vertex> rows =
        sorted_by_degree(graph, first, std::min<Vertex>(first + kPartRows, padding));
    while (!rows.empty()) {
      const Index begin = slices_.empty() ? 0 : slices_.back().end;
      Slice slice{{}, begin, begin + kRowGroup * graph.degree(rows.back())};
      for (Vertex& row : slice.rows) {
        row = rows.empty() ? padding : rows.back();
        if (!rows.empty()) rows.pop_back();
      }
      slices_.push_back(slice);
    }
  }
}

// Interleaves the rows of each slice, and pads the short ones with `blank`.
template <class Value, class Entry>
void Adjacency::interleave(const Graph& graph, Array<Value>& stored, Value blank,
                           const Entry& entry) const {
  stored.resize(slices_.back().end + kPrefetchArcs);
  stored.tail(kPrefetchArcs).setConstant(blank);
  const std::size_t* const offsets = graph.arcs().offsets.data();
  for (const Slice& slice : slices_) {
    std::array<std::size_t, kRowGroup> arc{}, end{};
    for (Index i = 0; i < kRowGroup; ++i) {
      arc[i] = offsets[slice.rows[i]];
      end[i] = offsets[std::min<Index>(slice.rows[i] + 1, vertices_)];
    }
    const std::size_t shortest = end.back() - arc.back();
    Value* to = stored.data() + slice.begin;
    std::size_t j = 0;
    for (; j < shortest; ++j) {
#pragma GCC unroll 8
      for (Index i = 0; i < kRowGroup; ++i) *to++ = entry(arc[i] + j);
    }
    for (; to != stored.data() + slice.end; ++j) {
      for (Index i = 0; i < kRowGroup; ++i) *to++ = arc[i] + j < end[i] ? entry(arc[i] + j) : blank;
    }
  }
}

template <class Sums, bool kWeighted, bool kPrefetch, class Row, class Finish>
void Adjacency::multiply_slices(const Row* x, Index first, Index last, Finish finish) const {
  const auto* const weights = std::get<Array<typename Row::Scalar>>(edge_weights_).data();
  const auto row_at = [x, columns = columns_.data()](Index at) {
    return reinterpret_cast<const Row*>(reinterpret_cast<const char*>(x) +
                                        columns[at] * (sizeof(Row) / kColumnScale));
  };
  for (Index v = first; v < round_up(last, kRowGroup); v += Sums::kSums) {
    const Slice& slice = slices_[v / kRowGroup];
    const Index offset = v % kRowGroup;
    Sums tile;
    for (Index at = slice.begin + offset; at < slice.end; at += kRowGroup) {
#pragma GCC unroll 8
      for (int i = 0; i < Sums::kSums; ++i) {
        if constexpr (kPrefetch) __builtin_prefetch(row_at(at + i + kPrefetchArcs));
        tile.sums[i].add(kWeighted ? weights[at + i] : 1, typename Sums::Sum(*row_at(at + i)));
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < Sums::kSums; ++i) finish(slice.rows[offset + i], tile.sums[i]);
  }
}

template <class Sums, class Row, class Finish>
void Adjacency::multiply_dense(const Row* x, Index first, Index last, Finish finish) const {
  const auto& entries = std::get<Array<typename Row::Scalar>>(edge_weights_);
  for (Index v = first; v < last; v += Sums::kSums) {
    Sums tile;
    tile.accumulate(entries.data() + v * vertices_, vertices_, 1, x, vertices_);
#pragma GCC unroll 8
    for (int i = 0; i < Sums::kSums; ++i) finish(v + i, tile.sums[i]);
  }
}

template <class Row>
void Adjacency::multiply(const Block<Row>& x, Block<Row>& y, Step step, Context& context) const {
  using Scalar = typename Row::Scalar;
  const bool weighted = std::get<0>(edge_weights_).size() > 0;
  const bool cached = vertices_ * sizeof(Row) <= kCachedBytes;
  const auto product = static_cast<Scalar>(unit_ < 0 ? -step.product : step.product);
  const auto same = static_cast<Scalar>(step.same), kept = static_cast<Scalar>(step.kept);
  for (Index p = 0; p < x.panels(); ++p) {
    for_each_part(vertices_, work(), context, [&](auto bytes, Index first, Index last) {
      using Sums = Tile<Row, bytes>;
      using Sum = typename Sums::Sum;
      const Row* const from = x.panel(p);
      const auto finish = [from, to = y.panel(p), product, same, kept](Index v, Sum& sum) {
        sum.scale(product);
        sum.add(same, Sum(from[v]));
        sum.add(kept, Sum(to[v]));
        sum.store(to[v]);
      };
      if (slices_.empty()) return multiply_dense<Sums>(from, first, last, finish);
      if (weighted && cached) return multiply_slices<Sums, true, false>(from, first, last, finish);
      if (weighted) return multiply_slices<Sums, true, true>(from, first, last, finish);
      if (cached) return multiply_slices<Sums, false, false>(from, first, last, finish);
      multiply_slices<Sums, false, true>(from, first, last, finish);
    });
  }
}

template void Adjacency::multiply(const Block<EightFloats>&, Block<EightFloats>&, Step,
                                  Context&) const;
template void Adjacency::multiply(const Block<SixteenFloats>&, Block<SixteenFloats>&, Step,
                                  Context&) const;
template void Adjacency::multiply(const Block<EightDoubles>&, Block<EightDoubles>&, Step,
                                  Context&) const;

}  // namespace graphmean
