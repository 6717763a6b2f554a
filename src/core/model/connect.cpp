#include "model/connect.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace graphmean {
namespace {

// Union-find, with path halving.
class Pieces {
 public:
  explicit Pieces(Vertex vertices) : parent_(vertices) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  Vertex root(Vertex v) {
    while (parent_[v] != v) v = parent_[v] = parent_[parent_[v]];
    return v;
  }

  // Says whether the ends were apart.
  bool join(Edge edge) {
    const Vertex a = root(edge.a);
    const Vertex b = root(edge.b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

 private:
  std::vector<Vertex> parent_;
};

// Edges are given by their places in the list.
struct Piece {
  Vertex root;
  std::vector<std::size_t> tree;
  std::vector<std::size_t> on_cycles;
};

// Those with the most cycles come first. A connected graph gives none.
std::vector<Piece> find_pieces(const EdgeList& graph) {
  Pieces sets(graph.vertices);
  std::vector<bool> in_tree(graph.edges.size());
  Vertex count = graph.vertices;
  for (std::size_t i = 0; i < graph.edges.size() && count > 1; ++i) {
    in_tree[i] = sets.join(graph.edges[i]);
    count -= in_tree[i] ? 1 : 0;
  }
  if (count == 1) return {};
  std::vector<Piece> pieces;
  std::vector<std::size_t> number(graph.vertices);
  for (Vertex v = 0; v < graph.vertices; ++v) {
    number[v] = pieces.size();
    if (sets.root(v) == v) pieces.push_back({v, {}, {}});
  }
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    Piece& piece = pieces[number[sets.root(graph.edges[i].a)]];
    (in_tree[i] ? piece.tree : piece.on_cycles).push_back(i);
  }
  std::stable_sort(pieces.begin(), pieces.end(), [](const Piece& x, const Piece& y) {
    return x.on_cycles.size() > y.on_cycles.size();
  });
  return pieces;
}

}  // namespace

void connect(EdgeList& graph, Random& random) {
  std::vector<Piece> pieces = find_pieces(graph);
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    std::vector<std::size_t>& spare = pieces[0].on_cycles;
    const Piece& stray = pieces[i];
    if (spare.empty() || stray.tree.empty()) {
      graph.edges.push_back({pieces[random.below(i)].root, stray.root});
      continue;
    }
    std::swap(spare[random.below(spare.size())], spare.back());
    std::swap(graph.edges[spare.back()].b,
              graph.edges[stray.tree[random.below(stray.tree.size())]].a);
    spare.pop_back();
    spare.insert(spare.end(), stray.on_cycles.begin(), stray.on_cycles.end());
  }
}

}  // namespace graphmean
