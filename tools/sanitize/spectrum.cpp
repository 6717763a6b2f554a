#include "spectrum/spectrum.h"
#include "checks.h"
#include "graph/pairs.h"
#include "support/dense.h"

namespace graphmean {

void check_spectra(Context& context) {
  parallel_for(context, 200, [&](std::size_t item) {
    const EdgeList list = varied_graph(item);
    const Graph graph(list);
    require(merge_arcs(list, {}).size() == graph.edges(), "merged arcs");
    Matrix dense = Matrix::Zero(list.vertices, list.vertices);
    for (const Edge edge : graph.edge_list().edges) dense(edge.b, edge.a) = 1;
    const Index rank = std::min<Index>(1 + item % 7, list.vertices);
    const Vector values = top_eigenpairs(graph, {rank, item % 3 == 0, 2}, context).values;
    require((values.head(rank) - dense_eigenpairs(dense, false).values.head(rank)).norm() < 1e-7,
            "spectrum " + std::to_string(item));
  });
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
