#include "spectrum/spectrum.h"
#include "checks.h"
#include "support/dense.h"
#include "support/simd.h"

namespace graphmean {
namespace {

// Unweighted, signed, dense, or with one weight that dwarfs the rest.
EdgeList weighted_graph(std::size_t item) {
  EdgeList list = varied_graph(item);
  Random random(3, item);
  if (item % 5 < 2) return list;
  if (item % 5 == 2 && list.vertices < 100) {
    for (Vertex v = 0; v < list.vertices; ++v) {
      for (Vertex u = 0; u < v; ++u) list.edges.push_back({u, v});
    }
  }
  list.edge_weights.resize(list.edges.size());
  for (double& weight : list.edge_weights) weight = random.uniform() - 0.3;
  if (item % 5 == 3) list.edge_weights.back() = 1e6;
  return list;
}

Vector all_eigenvalues(const Graph& graph) {
  const EdgeList list = graph.edge_list();
  Matrix dense = Matrix::Zero(list.vertices, list.vertices);
  for (std::size_t i = 0; i < list.edges.size(); ++i) {
    dense(list.edges[i].b, list.edges[i].a) = graph.weighted() ? list.edge_weights[i] : 1;
  }
  return dense_eigenpairs(dense, false).values;
}

void check_graph(std::size_t item, Context& context) {
  const Graph graph(weighted_graph(item));
  const Vector all = all_eigenvalues(graph);
  const Index rank = std::min<Index>(1 + item % 17, graph.vertices());
  const auto check = [&](const Vector& found, const Vector& expected, double accuracy,
                         const char* what) {
    require(
        (found - expected).norm() <= 10 * accuracy * std::max(all.lpNorm<Eigen::Infinity>(), 1.0),
        what + std::to_string(item));
  };
  const Eigenpairs pairs = top_eigenpairs(graph, {rank, true, 2}, context);
  check(pairs.values.head(rank), all.head(rank), kAccuracy, "top values ");
  const Request warm{rank, false, 0, false, 1e-4, &pairs.vectors};
  check(top_eigenpairs(graph, warm, context).values, all.head(rank), warm.accuracy, "warm start ");
  check(spectrum_of(graph, 0, rank, context), all.tail(rank), kAccuracy, "lowest values ");
  require(spectrum_of(graph, 3, 3, context).size() == 6, "padding");
}

// Long enough for inverse iteration.
void check_path(Context& context) {
  EdgeList path{3000, {}};
  for (Vertex v = 1; v < path.vertices; ++v) path.edges.push_back({v - 1, v});
  const double third = 2 * std::cos(3 * std::acos(-1.0) / (path.vertices + 1));
  require(std::abs(spectrum_of(Graph(path), 3, 0, context)[2] - third) < 1e-8, "a path");
}

}  // namespace

// On each size of register that this processor has.
void check_spectra(Context& context) {
  constexpr std::size_t kGraphs = 60;
  const int widest = register_bytes;
  for (register_bytes = 16; register_bytes <= widest; register_bytes *= 2) {
    parallel_for(context, kGraphs,
                 [&](std::size_t item) { check_graph(item + kGraphs * register_bytes, context); });
  }
  register_bytes = widest;
  check_path(context);
}

// Large enough for threads inside the product.
void check_large_graphs(Context& context) {
  Random random(2, 0);
  const Graph graph(draw(two_blocks(17000, 20), random, context));
  Context alone(1);
  const Vector expected = top_eigenpairs(graph, {2, true}, alone).values;
  parallel_for(context, 2, [&](std::size_t) {
    require(top_eigenpairs(graph, {2, true}, context).values == expected, "any thread count");
  });
}

}  // namespace graphmean
