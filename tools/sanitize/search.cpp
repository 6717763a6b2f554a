#include <memory>
#include <numeric>
#include <vector>

#include "checks.h"
#include "model/kernel_fit.h"
#include "search/construction.h"

namespace graphmean {
namespace {

Graph with_weights(EdgeList list, bool weighted, Random& random) {
  for (std::size_t i = 0; weighted && i < list.edges.size(); ++i)
    list.edge_weights.push_back(random.uniform() - 0.2);
  return Graph(list);
}

// A goal a little off one graph's own spectrum.
Goal goal_near(const Graph& graph, Index lowest, Context& context) {
  const Target shape{Vector::Zero(2 + lowest), lowest};
  const Vector values = 1.05 * true_spectrum(graph, shape, context);
  return {{values, lowest},
          0.02,
          0.05,
          graph.weighted(),
          graph.vertices(),
          static_cast<double>(graph.edges()),
          traits_of(graph)};
}

}  // namespace

void check_construction(Context& context) {
  const BlockModel kernel = fit_kernel({Eigen::Vector3d(30, 24, 9), 60, 800}, context).model;
  parallel_for(context, 24, [&](std::size_t item) {
    Random random(3, item);
    const bool weighted = item % 3 == 2;
    const bool blocks = item % 5 == 0;
    const auto another = [&](std::size_t number) {
      return with_weights(blocks ? draw(kernel, random, context) : varied_graph(number), weighted,
                          random);
    };
    const Graph graph = another(item + 1);
    if (graph.vertices() < 4) return;
    Pool pool(1, weighted);
    std::vector<Vertex> ids(500);
    std::iota(ids.begin(), ids.end(), 0);
    for (const Graph& member : {graph, another(item + 5)})
      pool.add(member, ids, Vector::Constant(1, 0.5));
    std::vector<std::unique_ptr<Start>> starts;
    starts.push_back(model_start());
    starts.push_back(input_start(graph));
    starts.push_back(consensus_start(pool, 0, ids));
    if (blocks && !weighted)
      starts.push_back(item == 0 ? kernel_start(kernel) : published_start(kernel));
    const Goal goal = goal_near(graph, static_cast<Index>(item % 2), context);
    for (const auto& start : starts) {
      require(construct(goal, *start, random, context).spectrum.allFinite(), "construction");
    }
  });
}

}  // namespace graphmean
