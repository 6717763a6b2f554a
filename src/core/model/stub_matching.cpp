#include "model/stub_matching.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "graph/pair_index.h"
#include "support/counting_sort.h"

namespace graphmean {
namespace {

// A stub is one end of an edge to be, and is known by its vertex.
using Stubs = std::vector<Vertex>;

// Each round places most of the stubs left, so this many leave only those that have few partners.
constexpr int kRounds = 10;
// The reach of a stub grows by this factor each time that it finds no partner.
constexpr double kReachGrowth = 1.6;
// How many of the next stubs one tries, before it waits for another round.
constexpr std::size_t kPartners = 4;
// Repairs may look at each edge this often, which keeps their time linear.
constexpr std::size_t kRepairPasses = 8;

// A cube of cells, numbered back and forth so that successive cells touch.
class Cube {
 public:
  Cube(int dimension, Vertex vertices)
      : dimension_(dimension),
        side_(static_cast<std::int64_t>(std::ceil(std::pow(vertices, 1.0 / dimension) - 1e-9))),
        cells_per_vertex_(std::pow(side_, dimension) / vertices) {}

  // The side of a box that holds this many vertices.
  double width(double vertices) const {
    return std::min(std::pow(vertices * cells_per_vertex_, 1.0 / dimension_), 2.0 * side_);
  }

  std::array<double, 3> position(Vertex v) const {
    std::array<double, 3> x{};
    auto rest = static_cast<std::int64_t>(v * cells_per_vertex_);
    for (int k = 0; k < dimension_; ++k, rest /= side_)
      x[k] = static_cast<double>(rest % side_) + 0.5;
    return x;
  }

  // A random cell of a box. The cube's faces reflect.
  std::int32_t cell_near(const std::array<double, 3>& centre, double width, Random& random) const {
    std::int64_t cell = 0;
    for (int k = dimension_ - 1; k >= 0; --k) {
      auto x = static_cast<std::int64_t>(std::abs(centre[k] + width * (random.uniform() - 0.5)));
      x = std::max<std::int64_t>(std::min(x, 2 * side_ - 1 - x), 0);
      cell = cell * side_ + (cell % 2 == 0 ? x : side_ - 1 - x);
    }
    return static_cast<std::int32_t>(cell);
  }

 private:
  int dimension_;
  std::int64_t side_;
  double cells_per_vertex_;
};

class Matcher {
 public:
  Matcher(const std::vector<Vertex>& degrees, std::size_t ends, Random& random, Context& context)
      : degrees_(degrees), random_(random), context_(context), joined_(ends / 2) {}

  // Each stub lands near its vertex, and pairs with one that has landed beside it.
  void match_nearby(Stubs& stubs, const Geometry& geometry) {
    struct Landed {
      std::int32_t cell;
      Vertex vertex;
    };
    const Cube cube(geometry.dimension, vertices());
    double reach = geometry.reach;
    for (int round = 0; round < kRounds && stubs.size() > 1; ++round, reach *= kReachGrowth) {
      if (round > 0) stubs = counting_sorted(stubs, [](Vertex v) { return v; });
      std::vector<Landed> landed;
      landed.reserve(stubs.size());
      while (landed.size() < stubs.size()) {
        const Vertex v = stubs[landed.size()];
        const std::array<double, 3> centre = cube.position(v);
        const double width = cube.width(reach * degrees_[v] + 1);
        do {
          landed.push_back({cube.cell_near(centre, width, random_), v});
        } while (landed.size() < stubs.size() && stubs[landed.size()] == v);
      }
      context_.checkpoint();
      landed = counting_sorted(landed, [](Landed stub) { return stub.cell; });
      // The stubs of one cell are shuffled as they are copied.
      for (std::size_t i = 0, first = 0; i < landed.size(); ++i) {
        if (landed[i].cell != landed[first].cell) first = i;
        stubs[i] = landed[i].vertex;
        std::swap(stubs[i], stubs[first + random_.below(i - first + 1)]);
      }
      pair_in_order(stubs);
    }
  }

  void match_across_halves(Stubs& stubs) {
    std::array<Stubs, 2> halves;
    std::size_t side = 0;
    for (std::size_t i = 0; i < stubs.size(); ++i) {
      if (i == 0 || stubs[i] != stubs[i - 1]) side = halves[1].size() < halves[0].size() ? 1 : 0;
      halves[side].push_back(stubs[i]);
    }
    for (int round = 0; round < 2 * kRounds; ++round) {
      context_.checkpoint();
      random_.shuffle(halves[0]);
      random_.shuffle(halves[1]);
      for (std::size_t i = std::min(halves[0].size(), halves[1].size()); i-- > 0;) {
        if (!join(halves[0][i], halves[1][i])) continue;
        for (Stubs& half : halves) {
          half[i] = half.back();
          half.pop_back();
        }
      }
    }
    stubs = std::move(halves[0]);
    stubs.insert(stubs.end(), halves[1].begin(), halves[1].end());
  }

  void match_anywhere(Stubs& stubs) {
    for (int round = 0; round < kRounds && stubs.size() > 1; ++round) {
      random_.shuffle(stubs);
      pair_in_order(stubs);
    }
  }

  EdgeList finish(const Stubs& stubs) {
    const Stubs left = match_exhaustively(stubs);
    const std::vector<bool> removed = make_room(left);
    EdgeList list{vertices(), {}};
    list.edges.reserve(joined_.size());
    for (std::size_t i = 0; i < joined_.size(); ++i) {
      if (i >= removed.size() || !removed[i]) list.edges.push_back(joined_.pairs()[i]);
    }
    return list;
  }

 private:
  Vertex vertices() const { return static_cast<Vertex>(degrees_.size()); }
  bool is_free(Vertex a, Vertex b) const { return a != b && !joined_.contains({a, b}); }
  bool join(Vertex a, Vertex b) {
    const std::size_t before = joined_.size();
    if (before % 65536 == 0) context_.checkpoint();
    return a != b && joined_.insert({a, b}) == before;
  }

  // Leaves the stubs that found no partner.
  void pair_in_order(Stubs& stubs) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < stubs.size(); ++i) {
      const std::size_t end = std::min(i + 1 + kPartners, stubs.size());
      std::size_t partner = i + 1;
      while (partner < end && !join(stubs[i], stubs[partner])) ++partner;
      if (partner < end) {
        stubs[partner] = stubs[++i];
      } else {
        stubs[kept++] = stubs[i];
      }
    }
    stubs.resize(kept);
  }

  // Chance is slow to find the last free pairs of a dense graph. A vertex meets at most its degree
  // of others that it cannot join, so this is linear.
  Stubs match_exhaustively(const Stubs& stubs) {
    std::vector<Vertex> lacking(degrees_.size());
    std::vector<Vertex> waiting;
    for (const Vertex v : stubs) {
      if (lacking[v]++ == 0) waiting.push_back(v);
    }
    waiting = counting_sorted(waiting, [&](Vertex v) { return lacking[v]; });
    Stubs left;
    while (!waiting.empty()) {
      const Vertex v = waiting.back();
      waiting.pop_back();
      for (std::size_t i = waiting.size(); i-- > 0 && lacking[v] > 0;) {
        if (!join(v, waiting[i])) continue;
        --lacking[v];
        if (--lacking[waiting[i]] > 0) continue;
        waiting[i] = waiting.back();
        waiting.pop_back();
      }
      left.insert(left.end(), lacking[v], v);
    }
    return left;
  }

  // Two stubs that cannot join each other take the two ends of some edge. Says which edges went.
  std::vector<bool> make_room(const Stubs& stubs) {
    std::vector<bool> removed(joined_.size());
    if (stubs.size() < 2 || removed.empty()) return removed;
    std::vector<std::uint32_t> order(removed.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) order[i] = i;
    random_.shuffle(order);
    std::size_t look = 0;
    for (std::size_t i = 0; i + 1 < stubs.size(); i += 2) {
      const std::size_t end = std::min(look + order.size(), kRepairPasses * order.size() + 1000);
      for (bool placed = false; !placed && look < end; ++look) {
        if (look % 65536 == 0) context_.checkpoint();
        const std::uint32_t edge = order[look % order.size()];
        auto [c, d] = joined_.pairs()[edge];
        if (!is_free(stubs[i], c) || !is_free(stubs[i + 1], d)) std::swap(c, d);
        placed = !removed[edge] && is_free(stubs[i], c) && is_free(stubs[i + 1], d);
        if (placed) removed[edge] = join(stubs[i], c) && join(stubs[i + 1], d);
      }
    }
    return removed;
  }

  const std::vector<Vertex>& degrees_;
  Random& random_;
  Context& context_;
  PairIndex joined_;
};

}  // namespace

EdgeList match_stubs(const std::vector<Vertex>& degrees, const Geometry& geometry, Random& random,
                     Context& context) {
  Stubs local;
  Stubs opposed;
  Stubs free;
  const auto share_of = [&](Vertex count, double share) {
    return std::min(static_cast<Vertex>(share * count + random.uniform()), count);
  };
  for (Vertex v = 0; v < static_cast<Vertex>(degrees.size()); ++v) {
    const Vertex near = share_of(degrees[v], geometry.local);
    const Vertex across = share_of(degrees[v] - near, geometry.opposed);
    local.insert(local.end(), near, v);
    opposed.insert(opposed.end(), across, v);
    free.insert(free.end(), degrees[v] - near - across, v);
  }
  Matcher matcher(degrees, local.size() + opposed.size() + free.size(), random, context);
  matcher.match_nearby(local, geometry);
  if (!opposed.empty()) matcher.match_across_halves(opposed);
  free.insert(free.end(), local.begin(), local.end());
  free.insert(free.end(), opposed.begin(), opposed.end());
  matcher.match_anywhere(free);
  return matcher.finish(free);
}

}  // namespace graphmean
