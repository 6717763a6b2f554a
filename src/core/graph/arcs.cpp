#include "graph/arcs.h"

#include <algorithm>
#include <numeric>

#include "graph/scans.h"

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
  const auto column = [&](Vertex v) { return matrix.entries + static_cast<std::size_t>(v) * n; };
  Arcs arcs;
  arcs.offsets.resize(n + 1);
  bool weighted = false;
  vectorised([&](auto) {
    for (Vertex v = 0; v < n; ++v) {
      const Vertex filled = count_passing(column(v), n, [](Entry x) { return x != 0; });
      const Vertex loop = column(v)[v] != 0 ? 1 : 0;
      weighted = weighted || count_passing(column(v), n, [](Entry x) { return x == 1; }) != filled;
      arcs.offsets[v + 1] = arcs.offsets[v] + filled - loop;
      loops += loop;
    }
  });
  // Every entry is written, and the next overwrites it if it is no arc. So one more must fit.
  arcs.heads.resize(arcs.offsets.back() + 1);
  arcs.edge_weights.resize(weighted ? arcs.heads.size() : 0);
  Vertex* heads = arcs.heads.data();
  double* weights = arcs.edge_weights.data();
  std::vector<Vertex> all(n);
  std::iota(all.begin(), all.end(), 0);
  std::size_t arc = 0;
  for (Vertex v = 0; v < n; ++v) {
    const Entry* entries = column(v);
    // A full column, as of correlations, is copied around its diagonal.
    if (weighted && arcs.offsets[v + 1] - arc + 1 == static_cast<std::size_t>(n)) {
      std::copy(all.begin() + v + 1, all.end(), std::copy_n(all.begin(), v, heads + arc));
      std::copy(entries + v + 1, entries + n, std::copy_n(entries, v, weights + arc));
      arc += n - 1;
      continue;
    }
    for (Vertex u = 0; u < n; ++u) {
      heads[arc] = u;
      if (weighted) weights[arc] = entries[u];
      arc += (entries[u] != 0) & (u != v);
    }
  }
  arcs.heads.pop_back();
  if (weighted) arcs.edge_weights.pop_back();
  return arcs;
}
template Arcs matrix_arcs(const DenseMatrix<int>&, std::size_t&);
template Arcs matrix_arcs(const DenseMatrix<double>&, std::size_t&);

Arcs stored_arcs(const SparseMatrix& matrix) {
  Arcs arcs{{matrix.starts, matrix.starts + matrix.vertices + 1}, {}, {}};
  const std::size_t size = arcs.offsets.back();
  if (arcs.offsets[0] != 0 || size > matrix.size ||
      !std::is_sorted(arcs.offsets.begin(), arcs.offsets.end())) {
    throw_outside();
  }
  arcs.heads.assign(matrix.rows, matrix.rows + size);
  const double* entries = matrix.entries;
  if (entries != nullptr && !all_pass(entries, size, [](double x) { return x == 1; })) {
    arcs.edge_weights.assign(entries, entries + size);
  }
  return arcs;
}

void drop_zeros_and_loops(Arcs& arcs, std::size_t& loops) {
  require_within(arcs.heads.data(), arcs.heads.size(), 0, arcs.vertices() - 1);
  arcs.keep_if([&](Vertex v, std::size_t arc, std::size_t) {
    if (arcs.weight(arc) == 0) return false;
    if (arcs.heads[arc] == v) ++loops;
    return arcs.heads[arc] != v;
  });
}

Arcs reversed(const Arcs& arcs) { return turned(arcs, false); }

Arcs with_reverses(const Arcs& arcs) { return turned(arcs, true); }

}  // namespace graphmean
