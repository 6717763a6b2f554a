#include "search/moves.h"

#include <algorithm>

namespace graphmean {
namespace {

// Of the single flips, as many remove an edge as add one that is far or closes a triangle.
constexpr double kRemovalShare = 0.45;
// Enough of the new edges close a triangle for a clustered graph to keep its clustering.
constexpr double kClosingShare = 0.4;
// Compound moves keep the likeness by themselves, and single flips take the finest steps.
constexpr double kMovedEndShare = 0.3;
constexpr double kCrossingShare = 0.3;
// The cheapest of up to this many open pairs is drawn, which favours those near the threshold.
constexpr int kOpenChoices = 4;
// Loads under this share of the mean are all equally good for short steps.
constexpr double kSlightLoad = 0.05;

// Systematic sampling: each vertex appears about in proportion to its weight.
std::vector<Vertex> fill_urn(const Eigen::ArrayXd& weights, Random& random) {
  const double spacing = weights.mean();
  std::vector<Vertex> urn;
  urn.reserve(weights.size() + 1);
  double ahead = spacing * random.uniform();
  for (Vertex v = 0; v < weights.size(); ++v) {
    for (ahead -= weights[v]; ahead < 0; ahead += spacing) urn.push_back(v);
  }
  return urn;
}

}  // namespace

MoveSource::MoveSource(const Graph& graph, const Modes& modes, const Vector& urgency,
                       Repertoire repertoire, Random& random)
    : graph_(graph), repertoire_(repertoire), random_(random) {
  Eigen::ArrayXd load = Eigen::ArrayXd::Zero(graph.vertices());
  Eigen::ArrayXd urgent = load;
  for (Index j = 0; j < urgency.size(); ++j) {
    load += modes.vectors.col(j).array().square();
    urgent += urgency[j] * modes.vectors.col(j).array().square();
  }
  urns_[0] = fill_urn(Eigen::ArrayXd::Ones(graph.vertices()), random);
  urns_[1] = fill_urn(urgent + 1e-30, random);
  urns_[2] = fill_urn(load / (load + kSlightLoad * load.mean()).cube() + 1e-30, random);
  for (Vertex v = 0; repertoire.consensus != nullptr && v < graph.vertices(); ++v) {
    if (repertoire.consensus->open_pairs().degree(v) > 0) open_vertices_.push_back(v);
  }
}

Vertex MoveSource::draw_vertex() {
  const std::vector<Vertex>& urn = urns_[random_.below(urns_.size())];
  return urn[random_.below(urn.size())];
}

Vertex MoveSource::draw_neighbour(const Graph& graph, Vertex v) {
  return graph.neighbours(v).begin()[random_.below(graph.degree(v))];
}

Vertex MoveSource::draw_partner(Vertex v) {
  const bool closes = graph_.degree(v) > 0 && random_.uniform() < kClosingShare;
  return closes ? draw_neighbour(graph_, draw_neighbour(graph_, v)) : draw_vertex();
}

Flip MoveSource::flip_of(Edge pair) const { return {pair, graph_.has_edge(pair) ? -1.0F : 1.0F}; }

Move MoveSource::draw_open_flip() {
  const Consensus& consensus = *repertoire_.consensus;
  Vertex a = draw_vertex();
  if (consensus.open_pairs().degree(a) == 0)
    a = open_vertices_[random_.below(open_vertices_.size())];
  Flip best{};
  double least = HUGE_VAL;
  for (int left = random_.below(kOpenChoices); left >= 0; --left) {
    const Flip flip = flip_of({a, draw_neighbour(consensus.open_pairs(), a)});
    const double cost = consensus.cost(flip.pair, flip.sign);
    if (cost < least) best = flip;
    least = std::min(least, cost);
  }
  return {{best}, 1};
}

Move MoveSource::draw_free_move() {
  while (true) {
    Vertex a = draw_vertex();
    const double kind = repertoire_.compound && graph_.degree(a) > 0 ? random_.uniform() : 1;
    if (kind >= kMovedEndShare + kCrossingShare) {
      if (graph_.degree(a) > 0 && random_.uniform() < kRemovalShare) {
        return {{Flip{{a, draw_neighbour(graph_, a)}, -1}}, 1};
      }
      const Vertex b = draw_partner(a);
      if (a != b) return {{flip_of({a, b})}, 1};
      continue;
    }
    // The vertex that was drawn is as often the one that loses the edge as the one that keeps it.
    Vertex b = draw_neighbour(graph_, a);
    if (random_.below(2) == 0) std::swap(a, b);
    const Vertex c = draw_partner(b);
    if (c == b || graph_.has_edge({b, c})) continue;
    Move move{{Flip{{a, b}, -1}, Flip{{b, c}, 1}}, 2};
    if (kind < kMovedEndShare || graph_.degree(c) == 0) return move;
    const Vertex d = draw_neighbour(graph_, c);
    if (d == a || graph_.has_edge({d, a})) continue;
    return {{move.flips[0], move.flips[1], Flip{{c, d}, -1}, Flip{{d, a}, 1}}, 4};
  }
}

std::vector<Move> MoveSource::draw(Index count) {
  std::vector<Move> moves(count);
  for (Move& move : moves) {
    const bool open = !open_vertices_.empty() && (!repertoire_.free_flips || random_.below(2) == 0);
    move = open ? draw_open_flip() : draw_free_move();
  }
  return moves;
}

}  // namespace graphmean
