#include "search/triangles.h"

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

#include "graph/clustering.h"

namespace graphmean {
namespace {

// The triangles may stray by this share, or by less than one if there are to be none.
constexpr double kTriangleSlack = 0.03;
constexpr double kLeastTriangleSlack = 0.3;
// Above this degree, a search in a sorted row is quicker than a pass over it.
constexpr Vertex kHubDegree = 256;

// Counts triangles, less a third of the wanted clustering for each wedge.
class Triangles : public Term {
 public:
  Triangles(const Graph& graph, double wanted)
      : graph_(graph), wanted_(wanted), marks_(graph.vertices(), -1) {
    const double if_all_closed = count_wedges(graph) / 3;
    const double now = clustering(graph, std::max(2000.0, graph.vertices() / 2.0));
    standing_ = {(wanted - now) * if_all_closed,
                 std::max(kTriangleSlack * wanted * if_all_closed, kLeastTriangleSlack), false};
  }

  Standing standing() const override { return standing_; }

  double change(const Move& move) override {
    double change = 0;
    for (int k = 0; k < move.size; ++k) {
      const auto [pair, sign] = move.flips[k];
      change += sign * (common_neighbours(pair) -
                        wanted_ / 3 * (graph_.degree(pair.a) + graph_.degree(pair.b)));
    }
    // A triangle cannot use both the edge that goes and the one that takes its place.
    for (int k = 1; k < move.size; k += 2) {
      const Edge added = move.flips[k].pair;
      change -= graph_.has_edge({move.flips[k - 1].pair.a, added.b}) ? 1 : 0;
      if (move.size == 4)
        change -= graph_.has_edge({added.a, move.flips[(k + 1) % 4].pair.b}) ? 1 : 0;
    }
    return change;
  }

 private:
  double common_neighbours(Edge pair) {
    if (graph_.degree(pair.a) > graph_.degree(pair.b)) std::swap(pair.a, pair.b);
    Vertex count = 0;
    if (graph_.degree(pair.b) > std::max(kHubDegree, 8 * graph_.degree(pair.a))) {
      const std::vector<Vertex>& row = sorted_row(pair.b);
      for (const Vertex v : graph_.neighbours(pair.a))
        count += std::binary_search(row.begin(), row.end(), v) ? 1 : 0;
      return count;
    }
    // A mark that was left by another vertex is harmless, and one left by this vertex is true.
    for (const Vertex v : graph_.neighbours(pair.a)) marks_[v] = pair.a;
    for (const Vertex v : graph_.neighbours(pair.b)) count += marks_[v] == pair.a ? 1 : 0;
    return count;
  }

  const std::vector<Vertex>& sorted_row(Vertex hub) {
    std::vector<Vertex>& row = sorted_rows_[hub];
    if (row.empty()) {
      row.assign(graph_.neighbours(hub).begin(), graph_.neighbours(hub).end());
      std::sort(row.begin(), row.end());
    }
    return row;
  }

  const Graph& graph_;
  const double wanted_;
  Standing standing_{};
  std::vector<Vertex> marks_;
  std::unordered_map<Vertex, std::vector<Vertex>> sorted_rows_;
};

}  // namespace

std::unique_ptr<Term> triangle_term(const Graph& graph, double wanted_clustering) {
  return std::make_unique<Triangles>(graph, wanted_clustering);
}

}  // namespace graphmean
