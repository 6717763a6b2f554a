#include "model/weight_model.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace graphmean {
namespace {

using Array = Eigen::ArrayXd;

// Later rounds gain little, and Newton's method finishes the job in any case.
constexpr int kRounds = 8;
constexpr int kBalancingSweeps = 4;
// No weight is zero, or its edge would be lost. This is the floor, relative to their mean size.
constexpr double kLeastWeight = 1e-6;

// Near enough to a standard normal.
double bell(Random& random) {
  return 2 * (random.uniform() + random.uniform() + random.uniform()) - 3;
}

// Alternates between the weights' distribution and the spectrum, as surrogate time series do
// (Schreiber and Schmitz 1996): scores that favour the target decide which edge gets which weight.
class Arrangement {
 public:
  Arrangement(const Graph& graph, const Traits& traits)
      : list_(graph.edge_list()),
        size_(static_cast<Index>(graph.edges())),
        sorted_weights_(spread_bins(traits.edge_weights, size_)),
        strengths_(graph.vertices()) {
    // Strength rises with degree, and within a bin of the profile in proportion to it.
    const Vector degrees = sorted_degrees(graph);
    const Array usual = spread_bins(bin_means(degrees, traits.strengths.size()), graph.vertices());
    const Array sorted = spread_bins(traits.strengths.cwiseMax(0), graph.vertices()).array() *
                         degrees.array() / usual.max(1e-9);
    const std::vector<Vertex> order = sorted_by_degree(graph, 0, graph.vertices());
    for (Index i = 0; i < sorted.size(); ++i) strengths_[order[i]] = sorted[i];
    const double unit = std::max(sorted_weights_.abs().mean(), 1e-300);
    sorted_weights_ = (sorted_weights_ / unit).unaryExpr([](double w) {
      return std::copysign(std::max(std::abs(w), kLeastWeight), w);
    });
    std::sort(sorted_weights_.data(), sorted_weights_.data() + size_);
    const double mean = strengths_.sum() > 0 ? strengths_.sum() / (2.0 * size_) : unit;
    sorted_weights_ *= mean;
    typical_.resize(graph.vertices());
    for (Vertex v = 0; v < graph.vertices(); ++v) {
      strengths_[v] = std::max(strengths_[v], kLeastWeight * mean * graph.degree(v));
      typical_[v] = strengths_[v] / (mean * std::max(graph.degree(v), 1));
    }
  }

  // A random factor for each value of the target, and noise for the variance that they leave.
  Array first_scores(const Target& target, Random& random) const {
    Matrix factors =
        Matrix::NullaryExpr(target.values.size(), list_.vertices, [&] { return bell(random); });
    // With weights of one sign, the first eigenvector has one sign too.
    const double agreement = std::abs(sorted_weights_.mean()) / sorted_weights_.abs().mean();
    factors.row(0) =
        std::sqrt(agreement) + std::sqrt(std::max(1 - agreement, 0.0)) * factors.row(0).array();
    const double arcs = 2 * static_cast<double>(size_);
    const double degree = arcs / list_.vertices;
    const Vector loads = target.values / degree;
    const double last = std::max(target.values[target.rank() - 1], 0.0);
    const double unexplained = std::max(sorted_weights_.square().mean() - loads.squaredNorm(), 0.0);
    // A bulk ends at twice the root of degree times variance, and must stay below the target.
    const double noise = std::min(std::sqrt(unexplained), 0.45 * last / std::sqrt(degree));
    Array scores(size_);
    for (Index i = 0; i < size_; ++i) {
      const auto [a, b] = list_.edges[i];
      const double signal = factors.col(a).cwiseProduct(factors.col(b)).dot(loads);
      scores[i] = typical_[a] * typical_[b] * (signal + noise * bell(random));
    }
    return scores;
  }

  // The weights, plus the change along each mode that would meet its aim to first order.
  Array corrected_scores(const Modes& modes) const {
    const auto weights = Array::Map(list_.edge_weights.data(), size_);
    Array scores = weights;
    Array products(size_);
    for (Index j = 0; j < modes.values.size(); ++j) {
      const double residual = modes.aims[j] - modes.values[j];
      if (j >= modes.named && residual > 0) continue;
      for (Index i = 0; i < size_; ++i) {
        products[i] = modes.vectors(list_.edges[i].a, j) * modes.vectors(list_.edges[i].b, j);
      }
      scores += modes.sides[j] * residual / (2 * products.square().sum() + 1e-12) * products;
    }
    return scores;
  }

  Graph arranged(const Array& scores) {
    std::vector<std::pair<double, Index>> order(size_);
    for (Index i = 0; i < size_; ++i) order[i] = {scores[i], i};
    std::sort(order.begin(), order.end());
    list_.edge_weights.resize(size_);
    for (Index i = 0; i < size_; ++i) list_.edge_weights[order[i].second] = sorted_weights_[i];
    balance(list_, strengths_);
    return Graph(list_);
  }

 private:
  EdgeList list_;
  Index size_;
  Array sorted_weights_;
  Array strengths_;
  Array typical_;  // each vertex's mean weight, over that of the graph
};

}  // namespace

Array strengths_of(const EdgeList& list) {
  Array sums = Array::Zero(list.vertices);
  for (std::size_t i = 0; i < list.edges.size(); ++i) {
    sums[list.edges[i].a] += std::abs(list.edge_weights[i]);
    sums[list.edges[i].b] += std::abs(list.edge_weights[i]);
  }
  return sums;
}

void balance(EdgeList& list, const Array& strengths) {
  for (int sweep = 0; sweep < kBalancingSweeps; ++sweep) {
    const Array factors = (strengths / strengths_of(list).max(1e-300)).sqrt();
    for (std::size_t i = 0; i < list.edges.size(); ++i) {
      list.edge_weights[i] *= factors[list.edges[i].a] * factors[list.edges[i].b];
    }
  }
}

Graph with_drawn_weights(const Graph& graph, const Traits& traits, const Target& target,
                         Random& random, Context& context) {
  if (graph.edges() == 0) return graph;
  Arrangement arrangement(graph, traits);
  Array scores = arrangement.first_scores(target, random);
  Graph best;
  double least_gap = HUGE_VAL;
  for (int round = 0; round < kRounds; ++round) {
    Graph weighted = arrangement.arranged(scores);
    const Modes modes = modes_of(weighted, target, 2, HUGE_VAL, nullptr, context);
    scores = arrangement.corrected_scores(modes);
    const bool gains = modes.gap() < 0.9 * least_gap;
    if (round == 0 || modes.gap() < least_gap) {
      least_gap = modes.gap();
      best = std::move(weighted);
    }
    if (!gains && round > 1) break;
  }
  return best;
}

}  // namespace graphmean
