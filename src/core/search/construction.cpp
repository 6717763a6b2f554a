#include "search/construction.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "search/refinement.h"
#include "search/reweighting.h"

namespace graphmean {
namespace {

// A consensus overrules the whole sample only to close a gap that matters, and then no further
// than to this share of the standard error.
constexpr double kOverruledGap = 0.5;

// Weights cannot reach a target that the edges rule out, as a forest does an uneven pair of ends.
// Then up to this many sets of edges are drawn.
constexpr int kWeightedDraws = 5;

struct Measured {
  Graph graph;
  Vector spectrum;
  double gap;
};

// The search works with rough eigenvalues, and what is reported must be certain.
Measured measured(Graph graph, const Goal& goal, Context& context) {
  Vector spectrum = true_spectrum(graph, goal.target, context);
  const double gap = (spectrum - goal.target.values).norm();
  return {std::move(graph), std::move(spectrum), gap};
}

Measured refined(const Graph& first, const Goal& goal, const Start& start, Random& random,
                 Context& context) {
  if (std::isinf(goal.tolerance)) return measured(first, goal, context);
  if (goal.weighted)
    return measured(reweight(first, goal, start.is_lifelike(), context), goal, context);
  const Consensus* consensus = start.consensus();
  const Likeness likeness(goal, first, consensus, start.is_lifelike());
  Repertoire repertoire{consensus, consensus == nullptr, start.is_lifelike()};
  Measured result =
      measured(refine(first, goal, likeness, repertoire, random, context), goal, context);
  if (consensus == nullptr || result.gap <= goal.standard_error) return result;
  Goal looser = goal;
  looser.tolerance = std::max(goal.tolerance, kOverruledGap * goal.standard_error);
  repertoire.free_flips = true;
  return measured(refine(std::move(result.graph), looser, likeness, repertoire, random, context),
                  goal, context);
}

double share_changed(const Graph& before, const Graph& after) {
  std::vector<double> row(before.vertices());
  const auto weight = [](const Graph& graph, Vertex v, Vertex k) {
    return graph.weighted() ? graph.edge_weights(v)[k] : 1;
  };
  double change = 0;
  double size = 0;
  for (Vertex v = 0; v < before.vertices(); ++v) {
    for (Vertex k = 0; k < before.degree(v); ++k)
      size += std::abs(row[before.neighbours(v).begin()[k]] = weight(before, v, k));
    for (Vertex k = 0; k < after.degree(v); ++k)
      row[after.neighbours(v).begin()[k]] -= weight(after, v, k);
    for (const Graph* graph : {&before, &after}) {
      for (const Vertex u : graph->neighbours(v)) change += std::abs(std::exchange(row[u], 0));
    }
  }
  return change / (size > 0 ? size : 2);
}

}  // namespace

Construction construct(const Goal& goal, Start& start, Random& random, Context& context) {
  Graph first = start.first_graph(goal, random, context);
  Measured last = refined(first, goal, start, random, context);
  const int draws = goal.weighted && start.is_random() ? kWeightedDraws : 1;
  for (int i = 1; i < draws && last.gap > 5 * goal.tolerance; ++i) {
    Graph other = start.first_graph(goal, random, context);
    Measured next = refined(other, goal, start, random, context);
    if (next.gap < last.gap)
      std::tie(first, last) = std::make_pair(std::move(other), std::move(next));
  }
  Construction result{last.graph.edge_list(), last.spectrum, share_changed(first, last.graph)};
  if (const Consensus* consensus = start.consensus()) {
    for (const Edge edge : result.graph.edges)
      result.frequencies.push_back(consensus->frequency(edge));
    std::tie(result.invented, result.dropped) = consensus->departures(last.graph);
  }
  return result;
}

}  // namespace graphmean
