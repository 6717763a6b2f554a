#include "model/degree_model.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "model/connect.h"

namespace graphmean {
namespace {

// A component's cycles grow as this power of its size, so that the fringe of a giant is trees.
constexpr double kCycleGrowth = 1.25;
// How many vertices a component may look at to find one that keeps its edge count on course.
constexpr int kChoices = 16;

// Those past the sizes on record fall off geometrically, with the mean that is left for them.
void add_small_components(std::vector<double>& sizes, Index count, double vertices) {
  const double largest = std::max(sizes.back(), 2.0);
  const double mean = std::clamp(vertices / static_cast<double>(count), 2.0, largest);
  const double decay = std::log1p(1 / std::max(mean - 2, 1e-9));
  for (Index i = 0; i < count; ++i) {
    const double beyond = (static_cast<double>(i) + 0.5) / static_cast<double>(count);
    sizes.push_back(std::min(2 - std::floor(std::log(beyond) / decay + 1), largest));
  }
}

// Deals the degrees out to the components, from the smallest, which can take only low ones.
class Dealer {
 public:
  Dealer(std::vector<Vertex> ascending, Random& random)
      : degrees_(std::move(ascending)), random_(random) {}

  // Appends the degrees of `size` vertices, which should sum to about `ends`.
  void deal(Vertex size, double ends, std::vector<Vertex>& dealt) {
    const auto needed = static_cast<std::size_t>(size);
    while (next_ < degrees_.size() && (degrees_[next_] < size || pool_.size() < needed)) {
      pool_.push_back(degrees_[next_++]);
    }
    const double pace = ends / size;
    double ahead = 0;
    for (Vertex left = size - 1; left >= 0; --left) {
      const auto miss = [&](std::size_t i) { return std::abs(ahead + pool_[i] - pace); };
      std::size_t best = random_.below(pool_.size());
      for (int i = 1; i < kChoices && miss(best) > 0.5 * pace * std::sqrt(left) + 0.5; ++i) {
        const std::size_t other = random_.below(pool_.size());
        if (miss(other) < miss(best)) best = other;
      }
      ahead += pool_[best] - pace;
      dealt.push_back(std::min(pool_[best], size - 1));
      pool_[best] = pool_.back();
      pool_.pop_back();
    }
  }

 private:
  const std::vector<Vertex> degrees_;
  Random& random_;
  std::size_t next_ = 0;
  std::vector<Vertex> pool_;
};

}  // namespace

std::vector<Vertex> component_sizes(const Traits& traits, Vertex joined, double edges) {
  if (joined < 2) return {};
  if (traits.component_sizes.size() == 0) return {joined};
  // A forest has a component for each vertex more than it has edges.
  const double wanted = std::max({std::round(traits.components), joined - std::round(edges), 1.0});
  const Index count = std::min<Index>(static_cast<Index>(wanted), joined / 2);
  const Index recorded = std::min(count, Traits::kComponentSizes);
  const Vector largest = traits.component_sizes.head(recorded).cwiseMax(2);
  std::vector<double> shape(largest.data(), largest.data() + recorded);
  std::sort(shape.begin(), shape.end(), std::greater<>());
  if (count > recorded) add_small_components(shape, count - recorded, joined - largest.sum());
  // Each has two vertices, and the others are shared out in proportion.
  const auto pairs = 2 * static_cast<double>(count);
  const double beyond_pairs = std::accumulate(shape.begin(), shape.end(), 1e-9) - pairs;
  std::vector<Vertex> sizes;
  sizes.reserve(shape.size());
  for (const double size : shape) {
    sizes.push_back(2 +
                    static_cast<Vertex>(std::lround((size - 2) * (joined - pairs) / beyond_pairs)));
  }
  Vertex surplus = std::accumulate(sizes.begin(), sizes.end(), 0) - joined;
  for (Vertex& size : sizes) {
    const Vertex cut = std::min(surplus, size - 2);
    size -= cut;
    surplus -= cut;
  }
  std::sort(sizes.begin(), sizes.end(), std::greater<>());
  return sizes;
}

DegreeModel degree_model(const Traits& traits, Vertex vertices, double edges, Random& random) {
  std::vector<Vertex> degrees = degree_sequence(traits.degrees, traits.hubs, vertices, edges);
  degrees.erase(degrees.begin(), std::upper_bound(degrees.begin(), degrees.end(), 0));
  const auto joined = static_cast<Vertex>(degrees.size());
  DegreeModel model{{}, component_sizes(traits, joined, edges), traits.component_sizes.size() > 0};
  std::vector<Vertex>& sizes = model.component_sizes;
  std::reverse(sizes.begin(), sizes.end());
  const auto room = [](Vertex size) { return std::pow(size - 2, kCycleGrowth); };
  double all_room = 1e-9;
  for (const Vertex size : sizes) all_room += room(size);
  const double cycles = std::max(edges - joined + static_cast<double>(sizes.size()), 0.0);
  Dealer dealer(std::move(degrees), random);
  std::vector<Vertex> own;
  for (const Vertex size : sizes) {
    const double own_edges = size - 1 + cycles * room(size) / all_room;
    own.clear();
    dealer.deal(size, std::min(2 * own_edges, size * (size - 1.0)), own);
    // A vertex's number is its position in the geometry.
    random.shuffle(own);
    model.degrees.insert(model.degrees.end(), own.begin(), own.end());
  }
  model.degrees.resize(vertices);
  return model;
}

EdgeList draw(const DegreeModel& model, const Geometry& geometry, Random& random,
              Context& context) {
  EdgeList list{static_cast<Vertex>(model.degrees.size()), {}};
  Vertex first = 0;
  for (const Vertex size : model.component_sizes) {
    context.checkpoint();
    const auto degrees = model.degrees.begin() + first;
    EdgeList part = match_stubs({degrees, degrees + size}, geometry, random, context);
    if (model.connected) connect(part, random);
    for (const Edge edge : part.edges) list.edges.push_back({first + edge.a, first + edge.b});
    first += size;
  }
  return list;
}

}  // namespace graphmean
