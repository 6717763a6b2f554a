#include "spectrum/adjacency.h"

#include <algorithm>

namespace graphmean {
namespace {

constexpr std::size_t kSliceRows = 8;
constexpr std::size_t kSliceWords = kSliceRows / 2;
constexpr std::size_t kSlicesPerBlock = Adjacency::kBlockRows / kSliceRows;
constexpr std::size_t kPrefetchWords = 32;
constexpr std::size_t kStreamWords = 256;
constexpr Vertex kVerticesInCache = 32768;

std::uint64_t low(std::uint64_t word) { return word & 0xffffffffU; }
std::uint64_t high(std::uint64_t word) { return word >> 32U; }

}  // namespace

Adjacency::Adjacency(const Graph& graph, bool negated)
    : graph_(graph), sign_(negated ? -1 : 1), vertices_(graph.vertices()) {
  if (graph.weighted()) {
    unit_ = Vector::Map(graph.edge_weights(0), 2 * graph.edges()).cwiseAbs().maxCoeff();
  }
  std::size_t size = 0;
  for (Vertex first = 0; first < vertices_; first += kBlockRows) {
    std::vector<Vertex> rows =
        sorted_by_degree(graph, first, std::min(first + kBlockRows, vertices_));
    while (!rows.empty()) {
      Slice slice{{}, size, size + kSliceWords * graph.degree(rows.back())};
      for (Vertex& row : slice.rows) {
        row = rows.empty() ? vertices_ : rows.back();
        if (!rows.empty()) rows.pop_back();
      }
      size = slice.end;
      slices_.push_back(slice);
    }
  }
  columns_.resize(size + kStreamWords);
  const auto row_of = [&](Vertex v) {
    return v < vertices_ ? graph.neighbours(v) : Graph::Neighbours{nullptr, nullptr};
  };
  const auto next_offset = [padding = vertices_](Graph::Neighbours& row) {
    return 2 * static_cast<std::uint64_t>(row.first != row.last ? *row.first++ : padding);
  };
  for (const Slice& slice : slices_) {
    for (std::size_t word = 0; word < kSliceWords; ++word) {
      Graph::Neighbours even = row_of(slice.rows[2 * word]);
      Graph::Neighbours odd = row_of(slice.rows[2 * word + 1]);
      for (std::size_t at = slice.begin + word, end = slice.end; at < end; at += kSliceWords) {
        columns_[at] = next_offset(even) | next_offset(odd) << 32U;
      }
    }
  }
}

Twin Adjacency::multiply(Index block, const Twin& a, const TwinVector& x, const Twin& b,
                         TwinVector& y) const {
  if (graph_.weighted()) {
    Twin dot = Twin::Zero();
    for (Index v = block * kBlockRows; v < std::min<Index>((block + 1) * kBlockRows, vertices_);
         ++v) {
      Twin sum = Twin::Zero();
      const double* weight = graph_.edge_weights(v);
      for (const Vertex u : graph_.neighbours(v)) sum += *weight++ * x[u];
      y[v] = sign_ / unit_ * a * sum - b * y[v];
      dot += y[v] * x[v];
    }
    return dot;
  }
  return vertices_ > kVerticesInCache ? multiply<true>(block, sign_ * a, x.data(), b, y.data())
                                      : multiply<false>(block, sign_ * a, x.data(), b, y.data());
}

template <bool kPrefetch>
Twin Adjacency::multiply(Index block, Twin a, const Twin* x, Twin b, Twin* y) const {
  const double* data = x->data();
  const auto gather = [data](const std::uint64_t* word, Twin& even, Twin& odd) {
    if constexpr (kPrefetch) {
      __builtin_prefetch(data + low(word[kPrefetchWords]));
      __builtin_prefetch(data + high(word[kPrefetchWords]));
    }
    even += Twin::MapAligned(data + low(*word));
    odd += Twin::MapAligned(data + high(*word));
  };
  const auto store = [=](Vertex row, const Twin& product) -> Twin {
    const Twin result = a * product - b * y[row];
    y[row] = result;
    return result * x[row];
  };
  const std::size_t first = block * kSlicesPerBlock;
  Twin dot = Twin::Zero();
  for (std::size_t i = first; i < std::min(first + kSlicesPerBlock, slices_.size()); ++i) {
    const auto& [row, begin, end] = slices_[i];
    // Named sums stay in registers at -O2, where an array would not.
    Twin s0 = Twin::Zero(), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
    for (const std::uint64_t* word = &columns_[begin]; word != &columns_[end];
         word += kSliceWords) {
      // Indices are read once, and must not push x out of the cache.
      if constexpr (kPrefetch) __builtin_prefetch(word + kStreamWords, 0, 0);
      gather(word, s0, s1);
      gather(word + 1, s2, s3);
      gather(word + 2, s4, s5);
      gather(word + 3, s6, s7);
    }
    dot += store(row[0], s0) + store(row[1], s1) + store(row[2], s2) + store(row[3], s3);
    dot += store(row[4], s4) + store(row[5], s5) + store(row[6], s6) + store(row[7], s7);
  }
  return dot;
}

}  // namespace graphmean
