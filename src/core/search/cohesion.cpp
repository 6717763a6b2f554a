#include "search/cohesion.h"

#include <algorithm>
#include <cmath>

namespace graphmean {
namespace {

// The connected pairs may stray by this share, times that of the vertices outside the largest
// component. So a sample of connected graphs allows none.
constexpr double kCohesionSlack = 0.1;

double pairs_among(double vertices) { return vertices * (vertices - 1) / 2; }

// The distance of the number of connected pairs, which decides how far an outbreak can go, from the
// number wanted.
//
// In the order of a breadth-first search, each vertex but a root has an earlier neighbour. While
// that holds, no set of moves can have split a component. A vertex that loses its last one is taken
// to leave with all its descendants.
class Cohesion : public Term {
 public:
  Cohesion(const Graph& graph, const std::vector<Vertex>& sizes, Random& random)
      : graph_(graph), nodes_(graph.vertices()) {
    double joined = 0;
    for (const Vertex size : sizes) {
      lacking_ += pairs_among(size);
      joined += size;
    }
    slack_ = std::max(kCohesionSlack * lacking_ * (1 - sizes[0] / joined), 0.5);
    // Other roots leave other edges free to move.
    const Vertex first = random.below(graph.vertices());
    order_.reserve(nodes_.size());
    for (Vertex i = 0; i < graph.vertices(); ++i) {
      const Vertex root = (first + i) % graph.vertices();
      if (nodes_[root].place < 0) search_from(root);
    }
  }

  Standing standing() const override { return {slack_ - std::abs(lacking_), slack_, true}; }

  double change(const Move& move) override {
    const auto farther = [&](double pairs) {
      return std::abs(lacking_ - pairs) - std::abs(lacking_);
    };
    double change = 0;
    count_supports(move, 1);
    for (const Flip& flip : move) {
      const Vertex v = later_end(flip.pair);
      const Node& node = nodes_[v];
      if (is_bridge(flip.pair)) {
        change += farther(component_size(flip.pair.a) * component_size(flip.pair.b));
      } else if (flip.sign < 0 && node.supports == 0) {
        const double split = farther(-node.descendants * (component_size(v) - node.descendants));
        // Only a leaf is sure to leave.
        change += graph_.degree(v) == 1 ? split : std::abs(split);
      }
    }
    count_supports(move, -1);
    return change;
  }

  void apply(const Move& move) override { count_supports(move, 1); }

 private:
  struct Node {
    Vertex place = -1;
    Vertex root = 0;
    Vertex parent = 0;
    Vertex supports = 0;     // earlier neighbours
    Vertex descendants = 1;  // with itself
  };

  double component_size(Vertex v) const { return nodes_[nodes_[v].root].descendants; }
  bool is_bridge(Edge pair) const { return nodes_[pair.a].root != nodes_[pair.b].root; }
  Vertex later_end(Edge pair) const {
    return nodes_[pair.a].place > nodes_[pair.b].place ? pair.a : pair.b;
  }

  void count_supports(const Move& move, Vertex direction) {
    for (const Flip& flip : move) {
      if (!is_bridge(flip.pair))
        nodes_[later_end(flip.pair)].supports += direction * static_cast<Vertex>(flip.sign);
    }
  }

  void search_from(Vertex root) {
    const auto reach = [&](Vertex v, Vertex parent) {
      nodes_[v] = {static_cast<Vertex>(order_.size()), root, parent};
      order_.push_back(v);
    };
    const std::size_t first = order_.size();
    reach(root, root);
    for (std::size_t next = first; next < order_.size(); ++next) {
      const Vertex v = order_[next];
      for (const Vertex u : graph_.neighbours(v)) {
        if (nodes_[u].place < 0) reach(u, v);
        nodes_[v].supports += nodes_[u].place < nodes_[v].place ? 1 : 0;
      }
    }
    for (std::size_t i = order_.size() - 1; i > first; --i) {
      nodes_[nodes_[order_[i]].parent].descendants += nodes_[order_[i]].descendants;
    }
    lacking_ -= pairs_among(component_size(root));
  }

  const Graph& graph_;
  std::vector<Node> nodes_;
  std::vector<Vertex> order_;
  double lacking_ = 0;
  double slack_ = 0;
};

}  // namespace

std::unique_ptr<Term> cohesion_term(const Graph& graph, const std::vector<Vertex>& sizes,
                                    Random& random) {
  return std::make_unique<Cohesion>(graph, sizes, random);
}

}  // namespace graphmean
