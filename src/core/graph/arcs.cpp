#include "graph/arcs.h"

#include <algorithm>
#include <numeric>

namespace graphmean {
namespace {

[[noreturn]] void throw_outside() { throw Unusable("outside"); }

// NaN fails this too, and so is never cast.
template <class End>
void require_within(const End* ends, std::size_t size, End least, End most) {
  if (!all_pass(ends, size, [=](End end) { return (end >= least) & (end <= most); }))
    throw_outside();
}

// A stable counting sort by tail. each_arc(visit) calls visit(tail, head, position in `weights`).
template <class EachArc>
Arcs grouped(Vertex vertices, const double* weights, const EachArc& each_arc) {
  Arcs arcs;
  arcs.offsets.resize(vertices + 2);
  each_arc(
      [counts = arcs.offsets.data() + 2](Vertex tail, Vertex, std::size_t) { ++counts[tail]; });
  std::partial_sum(arcs.offsets.begin(), arcs.offsets.end(), arcs.offsets.begin());
  arcs.heads.resize(arcs.offsets.back());
  if (weights != nullptr) arcs.edge_weights.resize(arcs.heads.size());
  each_arc([weights, next = arcs.offsets.data() + 1, heads = arcs.heads.data(),
            placed = arcs.edge_weights.data()](Vertex tail, Vertex head, std::size_t i) {
    const std::size_t arc = next[tail]++;
    heads[arc] = head;
    if (weights != nullptr) placed[arc] = weights[i];
  });
  arcs.offsets.pop_back();
  return arcs;
}

// Successive rows tend to share an end, and would wait on each other's counter. Taking them from
// four places in turn keeps the processor busy.
template <class EdgeAt>
Arcs grouped_rows(Vertex vertices, std::size_t rows, const double* weights, bool both_ways,
                  const EdgeAt& edge_at) {
  return grouped(vertices, weights, [&](const auto visit) {
    const auto visit_row = [=](std::size_t i) {
      const Edge edge = edge_at(i);
      visit(edge.a, edge.b, i);
      if (both_ways) visit(edge.b, edge.a, i);
    };
    const std::size_t quarter = rows / 4;
    for (std::size_t i = 0; i < quarter; ++i) {
      for (std::size_t row = i; row < 4 * quarter; row += quarter) visit_row(row);
    }
    for (std::size_t row = 4 * quarter; row < rows; ++row) visit_row(row);
  });
}

Arcs turned(const Arcs& arcs, bool both_ways) {
  const double* weights = arcs.weighted() ? arcs.edge_weights.data() : nullptr;
  return grouped(arcs.vertices(), weights, [&](const auto visit) {
    for (Vertex v = 0; v < arcs.vertices(); ++v) {
      for (std::size_t arc = arcs.offsets[v], end = arcs.offsets[v + 1]; arc < end; ++arc) {
        visit(arcs.heads[arc], v, arc);
        if (both_ways) visit(v, arcs.heads[arc], arc);
      }
    }
  });
}

}  // namespace

template <class End>
Arcs listed_arcs(const EndColumns<End>& list, bool both_ways) {
  const End* ends = list.ends;
  const std::size_t rows = list.size;
  require_within<End>(ends, 2 * rows, 1, list.vertices);
  return grouped_rows(list.vertices, rows, list.edge_weights, both_ways, [=](std::size_t i) {
    return Edge{static_cast<Vertex>(ends[i]) - 1, static_cast<Vertex>(ends[rows + i]) - 1};
  });
}
template Arcs listed_arcs(const EndColumns<int>&, bool);
template Arcs listed_arcs(const EndColumns<double>&, bool);

Arcs listed_arcs(const EdgeList& list) {
  const double* weights = list.edge_weights.empty() ? nullptr : list.edge_weights.data();
  return grouped_rows(list.vertices, list.edges.size(), weights, true,
                      [edges = list.edges.data()](std::size_t i) { return edges[i]; });
}

template <class Entry>
Arcs matrix_arcs(const DenseMatrix<Entry>& matrix, std::size_t& loops) {
  const Vertex n = matrix.vertices;
  Arcs arcs;
  std::vector<Vertex> found(n);
  arcs.offsets.reserve(n + 1);
  for (Vertex v = 0; v < n; ++v) {
    const Entry* column = matrix.entries + static_cast<std::size_t>(v) * n;
    Vertex* last = found.data();
    for (Vertex u = 0; u < n; ++u) {
      *last = u;
      last += (column[u] != 0) & (u != v);
    }
    loops += column[v] != 0 ? 1 : 0;
    const auto weight = [column](Vertex u) { return static_cast<double>(column[u]); };
    if (arcs.weighted() ||
        std::any_of(found.data(), last, [&](Vertex u) { return weight(u) != 1; })) {
      arcs.edge_weights.resize(arcs.heads.size() + (last - found.data()), 1);
      std::transform(found.data(), last, arcs.edge_weights.data() + arcs.heads.size(), weight);
    }
    arcs.heads.insert(arcs.heads.end(), found.data(), last);
    arcs.offsets.push_back(arcs.heads.size());
  }
  return arcs;
}
template Arcs matrix_arcs(const DenseMatrix<int>&, std::size_t&);
template Arcs matrix_arcs(const DenseMatrix<double>&, std::size_t&);

Arcs matrix_arcs(const SparseMatrix& matrix, std::size_t& loops) {
  const Vertex n = matrix.vertices;
  Arcs arcs{{matrix.starts, matrix.starts + n + 1}, {}, {}};
  const std::size_t size = arcs.offsets.back();
  if (arcs.offsets[0] != 0 || size > matrix.size ||
      !std::is_sorted(arcs.offsets.begin(), arcs.offsets.end())) {
    throw_outside();
  }
  require_within(matrix.rows, size, 0, n - 1);
  arcs.heads.assign(matrix.rows, matrix.rows + size);
  if (matrix.entries != nullptr &&
      !all_pass(matrix.entries, size, [](double x) { return x == 1; })) {
    arcs.edge_weights.assign(matrix.entries, matrix.entries + size);
  }
  // Most matrices have nothing to drop, and looking costs much less than moving.
  bool is_clean = arcs.all_weights([](double weight) { return weight != 0; });
  for (Vertex v = 0; v < n && is_clean; ++v) {
    is_clean = all_pass(matrix.rows + matrix.starts[v], matrix.starts[v + 1] - matrix.starts[v],
                        [v](Vertex u) { return u != v; });
  }
  if (is_clean) return arcs;
  arcs.keep_if([&](Vertex v, std::size_t arc, std::size_t) {
    if (arcs.weight(arc) == 0) return false;
    if (arcs.heads[arc] == v) ++loops;
    return arcs.heads[arc] != v;
  });
  return arcs;
}

Arcs reversed(const Arcs& arcs) { return turned(arcs, false); }

Arcs with_reverses(const Arcs& arcs) { return turned(arcs, true); }

}  // namespace graphmean
