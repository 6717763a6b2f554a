#include "spectrum/spectrum.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "graph/components.h"
#include "spectrum/iteration.h"
#include "support/dense.h"

namespace graphmean {
namespace {

// A graph with no degree below this is seldom in pieces, and is not searched for them.
constexpr Vertex kWellConnectedDegree = 4;
// Copying a component with this share of the vertices costs more than leaving out the rest saves.
constexpr double kGiantShare = 0.8;
// A value that reaches its component's bound may be computed this much below it.
constexpr double kRounding = 1e-13;

Matrix dense_adjacency(const Graph& graph, double sign) {
  Matrix adjacency = Matrix::Zero(graph.vertices(), graph.vertices());
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    const double* weight = graph.weighted() ? graph.edge_weights(v) : nullptr;
    for (const Vertex u : graph.neighbours(v)) adjacency(u, v) = weight ? sign * *weight++ : sign;
  }
  return adjacency;
}

Eigenpairs whole_eigenpairs(const Graph& graph, const Request& request, Context& context) {
  if (auto pairs = iterated_eigenpairs(graph, request, context)) return std::move(*pairs);
  Eigenpairs pairs =
      dense_eigenpairs(dense_adjacency(graph, request.negated ? -1 : 1), request.vectors, &context);
  const Index count = std::min(request.count + request.guards, pairs.values.size());
  pairs.values.conservativeResize(count);
  if (request.vectors) pairs.vectors.conservativeResize(Eigen::NoChange, count);
  return pairs;
}

// The rows of these members, from the columns that lie mostly on them.
Matrix restricted(const Matrix& vectors, const std::vector<Vertex>& members) {
  Matrix part = select_rows(vectors, {members.begin(), members.end()});
  Index kept = 0;
  for (Index j = 0; j < part.cols(); ++j) {
    if (part.col(j).squaredNorm() > 0.5) part.col(kept++) = part.col(j);
  }
  return part.leftCols(kept);
}

// Sorts the members, which then name the rows of the eigenvectors. `position` is scratch space.
Eigenpairs component_eigenpairs(const Graph& graph, std::vector<Vertex>& members, Request request,
                                std::vector<Vertex>& position, Context& context) {
  // The user's order tends to keep neighbours near each other in memory.
  std::sort(members.begin(), members.end());
  for (std::size_t i = 0; i < members.size(); ++i) position[members[i]] = static_cast<Vertex>(i);
  Matrix start;
  if (request.start != nullptr) request.start = &(start = restricted(*request.start, members));
  return whole_eigenpairs(graph.component(members, position), request, context);
}

struct Found {
  double value;
  Vector vector;
  const Component* component;
};

Eigenpairs merged_eigenpairs(const Graph& graph, std::vector<Component> components,
                             const Request& request, Context& context) {
  const auto kept = static_cast<std::size_t>(request.count + request.guards);
  std::vector<Vertex> position(graph.vertices());
  std::vector<Found> top;
  for (Component& component : components) {
    const double bound = component.eigenvalue_bound;
    if (top.size() == kept && (1 - kRounding) * bound <= top.back().value) break;
    context.checkpoint();
    // Values above this component's bound have their places already.
    Request rest = request;
    for (const Found& found : top) rest.count -= found.value > bound ? 1 : 0;
    rest.count = std::max<Index>(rest.count, 1);
    const Eigenpairs pairs =
        component_eigenpairs(graph, component.members, rest, position, context);
    for (Index i = 0; i < pairs.values.size(); ++i) {
      top.push_back({pairs.values[i], {}, &component});
      if (request.vectors) top.back().vector = pairs.vectors.col(i);
    }
    std::inplace_merge(top.begin(), top.end() - pairs.values.size(), top.end(),
                       [](const Found& x, const Found& y) { return x.value > y.value; });
    if (top.size() > kept) top.resize(kept);
  }
  const auto count = static_cast<Index>(top.size());
  Eigenpairs result{Vector(count), Matrix::Zero(graph.vertices(), request.vectors ? count : 0)};
  for (Index i = 0; i < count; ++i) {
    result.values[i] = top[i].value;
    for (Index row = 0; row < top[i].vector.size(); ++row) {
      result.vectors(top[i].component->members[row], i) = top[i].vector[row];
    }
  }
  return result;
}

bool has_low_degree(const Graph& graph) {
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    if (graph.degree(v) < kWellConnectedDegree) return true;
  }
  return false;
}

}  // namespace

// The solvers take any graph. Splitting one only saves time, when it lies in many small pieces.
Eigenpairs top_eigenpairs(const Graph& graph, Request request, Context& context) {
  if (request.count == 0) return {Vector(), Matrix(graph.vertices(), 0)};
  if (request.is_certain()) request.start = nullptr;
  if (has_low_degree(graph)) {
    std::vector<Component> components = find_components(graph, request.count + request.guards);
    const auto is_giant = [&](const Component& component) {
      return static_cast<double>(component.members.size()) >= kGiantShare * graph.vertices();
    };
    if (std::none_of(components.begin(), components.end(), is_giant)) {
      return merged_eigenpairs(graph, std::move(components), request, context);
    }
  }
  return whole_eigenpairs(graph, request, context);
}

Vector spectrum_of(const Graph& graph, Index rank, Index lowest, Context& context) {
  Vector values = Vector::Zero(rank + lowest);
  const Index vertices = graph.vertices();
  if (vertices <= values.size()) {
    values.head(vertices) = top_eigenpairs(graph, {vertices}, context).values;
  } else {
    values.head(rank) = top_eigenpairs(graph, {rank}, context).values;
    values.tail(lowest) =
        -top_eigenpairs(graph, {lowest, false, 0, /*negated=*/true}, context).values;
  }
  std::sort(values.data(), values.data() + values.size(), std::greater<>());
  return values;
}

}  // namespace graphmean
