#include "search/likeness.h"

#include <algorithm>
#include <cmath>

#include "model/degree_model.h"
#include "search/cohesion.h"
#include "search/triangles.h"

namespace graphmean {
namespace {

// The edge count may stray by this share, or by an edge or so in a small graph.
constexpr double kEdgeSlack = 0.01;
constexpr double kLeastEdgeSlack = 1.2;
// But by no more than this share of the cycles, so that a forest stays one.
constexpr double kCycleSlack = 0.3;
// The degrees may differ from those wanted by this share of their sum, or as much as the start's.
constexpr double kDegreeLimit = 0.02;
// Or by this many times the root of their sum of squares about their mean, which is about half of
// what chance gives two graphs from one source.
constexpr double kDegreeChance = 0.35;
// Each degree that a move brings nearer makes it this much more welcome.
constexpr double kDegreePreference = 0.4;
// Giving up this much frequency halves the worth of a move.
constexpr double kCheapFrequency = 0.05;
// Losing 1% more frequency must cut the gap by this many percent. Losses under the second share of
// the whole hardly count.
constexpr double kFrequencyPrice = 3;
constexpr double kFrequencySlack = 0.01;

class EdgeCount : public Term {
 public:
  EdgeCount(double lacking, double slack) : standing_{lacking, slack, false} {}
  Standing standing() const override { return standing_; }
  double change(const Move& move) override { return move.size == 1 ? move.flips[0].sign : 0; }

 private:
  Standing standing_;
};

// Moves are ranked by their gain over the frequency that they give up.
class FrequentEdges : public EdgeCount {
 public:
  FrequentEdges(double lacking, double slack, const Graph& graph, const Consensus& consensus)
      : EdgeCount(lacking, slack),
        consensus_(consensus),
        lost_(consensus.cost(graph) + kFrequencySlack * consensus.most_frequency() +
              kCheapFrequency) {}

  double preference(const Move& move) const override {
    return 1 / (1 + std::max(cost(move) / kCheapFrequency, -0.5));
  }
  double price() const override { return kFrequencyPrice * std::log(lost_); }
  double price(const Move& move) const override { return kFrequencyPrice * cost(move) / lost_; }

 private:
  double cost(const Move& move) const {
    double sum = 0;
    for (const Flip& flip : move) sum += consensus_.cost(flip.pair, flip.sign);
    return sum;
  }

  const Consensus& consensus_;
  const double lost_;
};

// How far the sorted degrees lie from those wanted.
class Degrees : public Term {
 public:
  Degrees(const Graph& graph, const std::vector<Vertex>& wanted, double limit)
      : vertices_(wanted.size()), standing_{limit, std::max(limit / 2, 2.0), true} {
    auto next = wanted.begin();
    for (const Vertex v : sorted_by_degree(graph, 0, graph.vertices())) {
      vertices_[v] = {static_cast<float>(*next - graph.degree(v)),
                      1 / std::sqrt(static_cast<float>(*next + 1))};
      standing_.lacking -= vertices_[v].distance(0);
      ++next;
    }
  }

  Standing standing() const override { return standing_; }
  double change(const Move& move) override { return loss(move); }
  double preference(const Move& move) const override {
    return 1 - kDegreePreference * std::clamp(loss(move), -2.0, 2.2);
  }

  void apply(const Move& move) override {
    for (const Flip& flip : move) {
      vertices_[flip.pair.a].shortfall -= flip.sign;
      vertices_[flip.pair.b].shortfall -= flip.sign;
    }
  }

 private:
  struct Need {
    float shortfall;  // from the wanted degree of the same rank
    float steepness;

    // Past the root of the degree, which is its noise, the distance grows as a square. Otherwise
    // one new hub would be the cheapest way to raise an eigenvalue.
    float distance(float added) const {
      const float left = std::abs(shortfall - added);
      return left + steepness * left * std::max(left - 1, 0.0F);
    }
  };

  // Only the two ends of an open walk change their degrees.
  double loss(const Move& move) const {
    const auto at = [&](Vertex v, float sign) {
      return vertices_[v].distance(sign) - vertices_[v].distance(0);
    };
    const Flip& last = move.flips[move.size - 1];
    return move.size == 4
               ? 0
               : at(move.flips[0].pair.a, move.flips[0].sign) + at(last.pair.b, last.sign);
  }

  std::vector<Need> vertices_;
  Standing standing_;
};

}  // namespace

double unlikeness(const Terms& terms) {
  double sum = 0;
  for (const auto& term : terms) {
    const auto [lacking, slack, is_limit] = term->standing();
    sum += std::log1p(std::max(is_limit ? -lacking : std::abs(lacking) - slack, 0.0) / slack);
  }
  return sum;
}

Likeness::Likeness(const Goal& goal, const Graph& start, const Consensus* consensus, bool in_full)
    : consensus_(consensus),
      edges_(std::round(goal.edges)),
      edge_slack_(std::max(kEdgeSlack * edges_, kLeastEdgeSlack)) {
  const Traits& traits = goal.traits;
  if (consensus != nullptr || traits.degrees.size() == 0) return;
  degrees_ = degree_sequence(traits.degrees, traits.hubs, start.vertices(), edges_);
  const Eigen::ArrayXd wanted =
      Eigen::ArrayXi::Map(degrees_.data(), start.vertices()).cast<double>();
  degree_limit_ = std::max({kDegreeLimit * wanted.sum(),
                            kDegreeChance * (wanted - wanted.mean()).matrix().norm(),
                            -Degrees(start, degrees_, 0).standing().lacking});
  if (!in_full || std::isnan(traits.clustering)) return;
  clustering_ = std::clamp(traits.clustering, 0.0, 1.0);
  const auto joined =
      static_cast<Vertex>(degrees_.end() - std::upper_bound(degrees_.begin(), degrees_.end(), 0));
  component_sizes_ = component_sizes(traits, joined, edges_);
  const double cycles = edges_ - joined + static_cast<double>(component_sizes_.size());
  edge_slack_ = std::min(edge_slack_, kCycleSlack * std::max(cycles, 1.0));
}

Terms Likeness::terms(const Graph& graph, Random& random) const {
  Terms terms;
  const double lacking = edges_ - static_cast<double>(graph.edges());
  if (consensus_ != nullptr) {
    terms.push_back(std::make_unique<FrequentEdges>(lacking, edge_slack_, graph, *consensus_));
  } else {
    terms.push_back(std::make_unique<EdgeCount>(lacking, edge_slack_));
  }
  if (!degrees_.empty()) terms.push_back(std::make_unique<Degrees>(graph, degrees_, degree_limit_));
  if (!std::isnan(clustering_)) terms.push_back(triangle_term(graph, clustering_));
  if (!component_sizes_.empty()) terms.push_back(cohesion_term(graph, component_sizes_, random));
  return terms;
}

}  // namespace graphmean
