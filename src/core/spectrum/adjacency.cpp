#include "spectrum/adjacency.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <stdexcept>

namespace graphmean {
namespace {

// Columns are stored times this, so that the processor's addressing finds a Row without a shift.
constexpr std::uint32_t kColumnScale = 8;
// An entry of the dense product costs about half as much as a weighted arc.
constexpr Index kEntriesPerArc = 2;
// A panel larger than this is beyond the second cache, and its rows are fetched ahead of time.
constexpr std::size_t kCachedBytes = 1 << 20;
constexpr Index kPrefetchArcs = 160;  // far enough ahead for main memory
constexpr Index kPrefetchRows = 16;
// Even so, its product takes this many times as long.
constexpr Index kUncachedCost = 3;

// Loads limit the product's speed, so two columns come in one.
std::size_t column_of_pair(const std::uint32_t* pair, int which) {
  constexpr int kLow = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0 : 1;
  std::uint64_t word = 0;
  std::memcpy(&word, pair, sizeof(word));
  return which == kLow ? word & 0xffffffffU : word >> 32U;
}

template <class Row>
const Row* row_at(const Row* x, std::size_t column) {
  return reinterpret_cast<const Row*>(reinterpret_cast<const char*>(x) +
                                      column * (sizeof(Row) / kColumnScale));
}

}  // namespace

Adjacency::Kind Adjacency::kind_of(const Graph& graph) {
  if (!graph.weighted()) return Kind::kUnweighted;
  const Index size = graph.vertices(), arcs = 2 * static_cast<Index>(graph.edges());
  return kEntriesPerArc * arcs >= size * size ? Kind::kDense : Kind::kWeighted;
}

Adjacency::Adjacency(const Graph& graph, bool negated, Context& context)
    : vertices_(graph.vertices()), kind_(kind_of(graph)), extent_(graph.vertices()) {
  if (vertices_ >= std::numeric_limits<std::uint32_t>::max() / kColumnScale) {
    throw std::length_error("a graph has over 536 million vertices");
  }
  cut_slices(graph);
  if (kind_ != Kind::kDense) {
    const auto column = [heads = graph.arcs().heads.data()](std::size_t arc) {
      return kColumnScale * heads[arc];
    };
    interleave(graph, columns_, kColumnScale * graph.vertices(), column, context);
  }
  if (graph.weighted()) {
    const auto weights = Vector::Map(graph.edge_weights(0), 2 * static_cast<Index>(graph.edges()));
    unit_ = std::max(weights.cwiseAbs().maxCoeff(), std::numeric_limits<double>::min());
    const auto weight = [all = weights.data(), scale = 1 / unit_](std::size_t arc) {
      return scale * all[arc];
    };
    if (kind_ == Kind::kDense) {
      store_dense(graph, context);
    } else {
      interleave(graph, std::get<Array<double>>(edge_weights_), 0.0, weight, context);
    }
    measure_weights();
  } else {
    for (Vertex v = 0; v < vertices_; ++v)
      extent_.add_row(graph.degree(v), graph.degree(v), graph.degree(v));
  }
  if (negated) unit_ = -unit_;
}

void Adjacency::cut_slices(const Graph& graph) {
  const Vertex padding = graph.vertices();
  slices_.reserve(vertices_ / kRowGroup + 1);
  for (Vertex first = 0; first < padding; first += kPartRows) {
    std::vector<Vertex> rows =
        sorted_by_degree(graph, first, std::min<Vertex>(first + kPartRows, padding));
    while (!rows.empty()) {
      const Index begin = slices_.empty() ? 0 : slices_.back().end;
      Slice slice{
          {},
          begin,
          begin + kRowGroup * (kind_ == Kind::kDense ? vertices_ : graph.degree(rows.back()))};
      for (Vertex& row : slice.rows) {
        row = rows.empty() ? padding : rows.back();
        if (!rows.empty()) rows.pop_back();
      }
      slices_.push_back(slice);
    }
  }
}

// Stores entry(arc) for the first arc of each row of a slice, then for the second, and so on.
template <class Value, class Entry>
void Adjacency::interleave(const Graph& graph, Array<Value>& stored, Value blank, Entry entry,
                           Context& context) const {
  stored.resize(slices_.back().end + kPrefetchArcs);
  stored.tail(kPrefetchArcs).setConstant(blank);
  const std::size_t* const offsets = graph.arcs().offsets.data();
  for_each_part(vertices_, work(), context, [&](auto, Index first, Index last) {
    const Entry entry_of = entry;
    for (Index v = first; v < last; v += kRowGroup) {
      const Slice& slice = slices_[v / kRowGroup];
      std::array<std::size_t, kRowGroup> arc{}, end{};
      for (Index i = 0; i < kRowGroup; ++i) {
        arc[i] = offsets[slice.rows[i]];
        end[i] = offsets[std::min<Index>(slice.rows[i] + 1, vertices_)];
      }
      Value* to = stored.data() + slice.begin;
      std::size_t j = 0;
      for (const std::size_t shortest = end.back() - arc.back(); j < shortest; ++j) {
#pragma GCC unroll 8
        for (Index i = 0; i < kRowGroup; ++i) *to++ = entry_of(arc[i] + j);
      }
      for (; to != stored.data() + slice.end; ++j) {
        for (Index i = 0; i < kRowGroup; ++i)
          *to++ = arc[i] + j < end[i] ? entry_of(arc[i] + j) : blank;
      }
    }
  });
}

void Adjacency::store_dense(const Graph& graph, Context& context) {
  auto& entries = std::get<Array<double>>(edge_weights_);
  entries.resize(slices_.back().end);
  for_each_part(vertices_, work(), context, [&](auto, Index first, Index last) {
    const double scale = 1 / unit_;
    for (Index v = first; v < last; ++v) {
      const Slice& slice = slices_[v / kRowGroup];
      if (v % kRowGroup == 0) entries.segment(slice.begin, slice.end - slice.begin).setZero();
      const Vertex row = slice.rows[v % kRowGroup];
      double* const to = &entries[slice.begin + v % kRowGroup];
      const double* weight = graph.edge_weights(row);
      for (const Vertex u : graph.neighbours(row)) to[kRowGroup * u] = scale * *weight++;
    }
  });
}

// Makes the copy in floats on the way.
void Adjacency::measure_weights() {
  using Group = Eigen::Array<double, kRowGroup, 1>;
  const auto& doubles = std::get<Array<double>>(edge_weights_);
  auto& floats = std::get<Array<float>>(edge_weights_);
  floats.resize(slices_.back().end);
  for (const Slice& slice : slices_) {
    Group sums = Group::Zero(), strengths = sums, squares = sums;
    for (Index at = slice.begin; at < slice.end; at += kRowGroup) {
      const auto group = doubles.segment<kRowGroup>(at);
      sums += group;
      strengths += group.abs();
      squares += group.square();
      for (Index i = 0; i < kRowGroup; ++i) floats[at + i] = static_cast<float>(group[i]);
    }
    for (Index i = 0; i < kRowGroup; ++i) extent_.add_row(sums[i], strengths[i], squares[i]);
  }
}

// Adds up the rows of x for one tile of a slice, whose first entries are stored from `begin` on.
template <Adjacency::Kind kKind, bool kPrefetch, class Sums, class Row>
void Adjacency::gather(Sums& tile, const Row* x, Index begin, Index end) const {
  const auto* const weights = std::get<Array<typename Row::Scalar>>(edge_weights_).data();
  if constexpr (kKind == Kind::kDense)
    return tile.accumulate(weights + begin, 1, kRowGroup, x, vertices_);
  const std::uint32_t* const columns = columns_.data();
  for (Index at = begin; at < end; at += kRowGroup) {
#pragma GCC unroll 8
    for (int i = 0; i < Sums::kSums; ++i) {
      if constexpr (kPrefetch) __builtin_prefetch(row_at(x, columns[at + i + kPrefetchArcs]));
      const typename Sums::Sum row(*row_at(x, column_of_pair(columns + at + i - i % 2, i % 2)));
      tile.sums[i].add(kKind == Kind::kWeighted ? weights[at + i] : 1, row);
    }
  }
}

template <Adjacency::Kind kKind, bool kPrefetch, class Row>
void Adjacency::multiply_panel(const Row* x_panel, Row* y_panel, Step step,
                               Context& context) const {
  for_each_part(
      vertices_, kPrefetch ? kUncachedCost * work() : work(), context,
      [&](auto bytes, Index first, Index last) {
        using Scalar = typename Row::Scalar;
        using Sums = Tile<Row, bytes>;
        using Sum = typename Sums::Sum;
        // Local copies stay in registers, where what is captured is read again after each store.
        const auto product = static_cast<Scalar>(unit_ < 0 ? -step.product : step.product);
        const auto same = static_cast<Scalar>(step.same), kept = static_cast<Scalar>(step.kept);
        const Row* const x = x_panel;
        Row* const y = y_panel;
        for (Index v = first; v < last; v += Sums::kSums) {
          const Slice& slice = slices_[v / kRowGroup];
          Sums tile;
          gather<kKind, kPrefetch>(tile, x, slice.begin + v % kRowGroup, slice.end);
#pragma GCC unroll 8
          for (int i = 0; i < Sums::kSums; ++i) {
            if constexpr (kPrefetch) {
              const Vertex soon = slices_[std::min(v + kPrefetchRows, last - 1) / kRowGroup]
                                      .rows[v % kRowGroup + i];
              __builtin_prefetch(x + soon);
              __builtin_prefetch(y + soon, 1);
            }
            const Vertex row = slice.rows[v % kRowGroup + i];
            tile.sums[i].scale(product);
            tile.sums[i].add(same, Sum(x[row]));
            tile.sums[i].add(kept, Sum(y[row]));
            tile.sums[i].store(y[row]);
          }
        }
      });
}

template <class Row>
void Adjacency::multiply(const Block<Row>& x, Block<Row>& y, Step step, Context& context) const {
  const bool cached = vertices_ * sizeof(Row) <= kCachedBytes;
  auto kernel = &Adjacency::multiply_panel<Kind::kDense, false, Row>;
  if (kind_ == Kind::kWeighted) {
    kernel = cached ? &Adjacency::multiply_panel<Kind::kWeighted, false, Row>
                    : &Adjacency::multiply_panel<Kind::kWeighted, true, Row>;
  } else if (kind_ == Kind::kUnweighted) {
    kernel = cached ? &Adjacency::multiply_panel<Kind::kUnweighted, false, Row>
                    : &Adjacency::multiply_panel<Kind::kUnweighted, true, Row>;
  }
  for (Index p = 0; p < x.panels(); ++p) (this->*kernel)(x.panel(p), y.panel(p), step, context);
}

template void Adjacency::multiply(const Block<EightFloats>&, Block<EightFloats>&, Step,
                                  Context&) const;
template void Adjacency::multiply(const Block<SixteenFloats>&, Block<SixteenFloats>&, Step,
                                  Context&) const;
template void Adjacency::multiply(const Block<EightDoubles>&, Block<EightDoubles>&, Step,
                                  Context&) const;

}  // namespace graphmean
