#include "spectrum/spectrum.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "graph/components.h"
#include "spectrum/deflation.h"
#include "spectrum/lanczos.h"
#include "spectrum/shift_invert.h"
#include "support/dense.h"

namespace graphmean {
namespace {

// Neither a dense solve nor a factorisation can be interrupted, so each must take under a second.
constexpr Index kMaxDenseValues = 1400;
constexpr Index kMaxDenseVectors = 700;
constexpr double kMaxFactorCost = 1e9;

enum class Method { kDense, kShiftInvert, kLanczos };

Method cheapest_method(const Component& component, Request request) {
  const auto n = static_cast<Index>(component.members.size());
  const Index dense_limit = request.vectors ? kMaxDenseVectors : kMaxDenseValues;
  if (n <= std::min(24 + 6 * request.count, dense_limit)) return Method::kDense;
  // Shift-invert takes about 100 factorisations, and Lanczos a few steps per level of depth.
  const auto size = static_cast<double>(n);
  const bool thread_like =
      50 * (component.factor_cost + 40 * size) < component.depth * (component.arcs + 10 * size);
  return thread_like && component.factor_cost <= kMaxFactorCost && request.count < n / 2
             ? Method::kShiftInvert
             : Method::kLanczos;
}

Matrix dense_adjacency(const Graph& graph) {
  Matrix adjacency = Matrix::Zero(graph.vertices(), graph.vertices());
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    const double* weight = graph.weighted() ? graph.edge_weights(v) : nullptr;
    for (const Vertex u : graph.neighbours(v)) adjacency(u, v) = weight ? *weight++ : 1;
  }
  return adjacency;
}

// Puts the members in the order of the rows of the eigenvectors. `position` is scratch space.
Eigenpairs component_eigenpairs(const Graph& graph, Component& component, Request request,
                                std::vector<Vertex>& position, Context& context) {
  std::vector<Vertex>& members = component.members;
  request.count = std::min(request.count, static_cast<Index>(members.size()));
  Method method = cheapest_method(component, request);
  if (method == Method::kShiftInvert && (graph.weighted() || request.negated))
    method = Method::kLanczos;
  if (method == Method::kLanczos && members.size() == position.size()) {
    std::iota(members.begin(), members.end(), 0);
    return lanczos_eigenpairs(graph, request, context);
  }
  // The user's order tends to keep neighbours near each other in memory.
  if (method == Method::kLanczos) std::sort(members.begin(), members.end());
  for (std::size_t i = 0; i < members.size(); ++i) position[members[i]] = static_cast<Vertex>(i);
  const Graph part = graph.component(members, position);
  if (method == Method::kLanczos) return lanczos_eigenpairs(part, request, context);
  if (method == Method::kShiftInvert) return shift_invert_eigenpairs(part, request.count, context);
  return dense_eigenpairs((request.negated ? -1 : 1) * dense_adjacency(part), request.vectors);
}

struct Found {
  double value;
  Vector vector;
  const Component* component;
};

}  // namespace

Eigenpairs top_eigenpairs(const Graph& graph, Request request, Context& context) {
  const auto kept = static_cast<std::size_t>(request.count + request.guards);
  std::vector<Component> components = find_components(graph, kept);
  std::vector<Vertex> position(graph.vertices());
  std::vector<Found> top;
  for (Component& component : components) {
    if (top.size() == kept && component.eigenvalue_bound <= top.back().value) break;
    context.checkpoint();
    // Values above this component's bound have their places already.
    Request rest = request;
    for (const Found& found : top) rest.count -= found.value > component.eigenvalue_bound ? 1 : 0;
    rest.count = std::max<Index>(rest.count, 1);
    const Eigenpairs pairs = component_eigenpairs(graph, component, rest, position, context);
    for (Index i = 0; i < std::min(pairs.values.size(), rest.count + rest.guards); ++i) {
      top.push_back({pairs.values[i], {}, &component});
      if (request.vectors) top.back().vector = pairs.vectors.col(i);
    }
    std::stable_sort(top.begin(), top.end(),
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

Vector spectrum_of(const Graph& graph, Index rank, Index lowest, Context& context) {
  Vector values = Vector::Zero(rank + lowest);
  const Index vertices = graph.vertices();
  if (vertices <= values.size()) {
    if (vertices > 0) values.head(vertices) = top_eigenpairs(graph, {vertices}, context).values;
  } else {
    if (rank > 0) values.head(rank) = top_eigenpairs(graph, {rank}, context).values;
    if (lowest > 0) {
      values.tail(lowest) = -top_eigenpairs(graph, {lowest, false, 0, true}, context).values;
    }
  }
  std::sort(values.data(), values.data() + values.size(), std::greater<>());
  return values;
}

}  // namespace graphmean
