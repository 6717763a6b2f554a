// Drives the C++ core without R, for the sanitizers. .ci/sanitize builds and runs it.
#include <cmath>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "centre.h"
#include "changepoint.h"
#include "construction.h"
#include "degrees.h"
#include "dense.h"
#include "distances.h"
#include "group_test.h"
#include "jackknife.h"
#include "kernel_fit.h"
#include "pairs.h"
#include "parallel.h"
#include "spectrum.h"
#include "term_test.h"

using namespace graphmean;

namespace {

constexpr int kThreads = 4;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("failed: " + what);
}

BlockModel two_blocks(double size, double degree) {
  return {Eigen::Vector2d(size, size),
          (Matrix(2, 2) << 1, 0.1, 0.1, 0.7).finished() * degree / size};
}

// Rings, stars and trees have repeated eigenvalues, and sparse random graphs many components.
EdgeList varied_graph(std::size_t item) {
  Random random(1, item);
  EdgeList list{1 + random.below(item % 20 == 0 ? 500 : 150), {}};
  const Vertex step = 1 + random.below(3);
  for (Vertex v = 0; v < list.vertices; ++v) {
    const Vertex other[] = {(v + 1) % list.vertices, 0, v / (step + 1),
                            random.below(list.vertices)};
    list.edges.push_back({v, other[item % 4]});
  }
  return list;
}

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

void check_construction(Context& context) {
  const KernelGoal goal{Eigen::Vector3d(30, 24, 9), 60, 800};
  const BlockModel kernel = fit_kernel(goal, context).model;
  std::vector<Starts> starts(12);
  const Prepare prepare = [&](std::size_t item) {
    starts[item] = {kernel, varied_graph(4 * item + 3)};
    if (starts[item].input->vertices < 3) starts[item].input.reset();
    return item;
  };
  const Task work = [&](std::size_t item) {
    Random random(3, item);
    const Vector profile = Vector::Constant(kProfileBins, item % 2 == 0 ? 2 : 27);
    const Vector target = item % 2 == 0 ? Eigen::Vector3d(3, 2.5, 2) : Eigen::Vector3d(30, 20, 9);
    const Goal aim{target, 0.05, item % 2 == 0 ? 100.0 : 800.0, profile};
    require(refined_graph(starts[item], aim, false, random, context).spectrum.allFinite(),
            "refined");
    require(published_graph(kernel, 3, false, random, context).graph.vertices == 60, "published");
  };
  parallel_for(context, starts.size(), work, prepare);
}

void check_statistics(Context& context) {
  Random random(4, 0);
  const Matrix x = Matrix::NullaryExpr(40, 2, [&] { return random.uniform(); });
  const Matrix y = Matrix::NullaryExpr(40, 3, [&] { return random.uniform(); });
  const Vector ones = Vector::Ones(40);
  const Replicates replicates{99, 1, {}};
  std::vector<std::vector<Index>> clusters(10);
  for (Index i = 0; i < 40; ++i) clusters[i % 10].push_back(i);
  for (const Vector& width : {Vector(), cross_validate(x, ones, y, Vector::Zero(2), context)}) {
    const Smoother smoother(x, ones, width);
    const Matrix residuals = y - smoother.predict(x, y, context);
    require(jackknife(smoother, x, residuals, clusters, context).freedom.minCoeff() >= 1, "errors");
  }
  Vector distances(40 * 39 / 2);
  write_distances(y, y, true, distances.data(), context);
  require(distances.minCoeff() > 0, "distances");
  const Eigen::VectorXi groups = Eigen::VectorXi::LinSpaced(40, 0, 3);
  for (const auto difference : {Difference::kLocation, Difference::kSpread, Difference::kBoth}) {
    require(test_groups(y, groups, difference, replicates, context).p_value > 0, "groups");
  }
  require(test_term(y, Matrix::Identity(40, 3), 1, 1, replicates, context).test.p_value > 0,
          "term");
  for (const bool flag : {false, true}) {
    require(find_changepoint(y, 2, flag, replicates, context).before >= 2, "change point");
    require(bootstrap_centres(y, ones, flag, replicates, context).allFinite(), "bootstrap");
  }
}

// One item fails, or the poll does, while the other threads are in endless inner loops.
void check_stops(const Context::Poll& poll, std::size_t failing_item) {
  Context context(kThreads, poll);
  try {
    parallel_for(context, 50, [&](std::size_t item) {
      if (item == failing_item) throw std::domain_error("a worker's error");
      while (true) parallel_for(context, 4, [&](std::size_t) { context.checkpoint(); });
    });
  } catch (const std::domain_error&) {
    return;
  }
  require(false, "the first error comes back");
}

}  // namespace

int main() {
  Context context(kThreads, [](std::size_t) {});
  check_spectra(context);
  check_large_graphs(context);
  check_construction(context);
  check_statistics(context);
  check_stops(nullptr, 1);
  check_stops([](std::size_t) { throw std::domain_error("an interrupt"); }, 50);
  std::puts("The core ran clean.");
}
