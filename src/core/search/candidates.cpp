#include "search/candidates.h"

#include <utility>

namespace graphmean {
namespace {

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

CandidateSource::CandidateSource(const Graph& graph, const Eigenpairs& pairs, const Vector& urgency,
                                 Random& random)
    : graph_(graph),
      random_(random),
      loadings_(pairs.vectors.transpose().cast<float>()),
      values_(pairs.values.cwiseMax(1).cast<float>()) {
  const Eigen::ArrayXd load = pairs.vectors.rowwise().squaredNorm();
  const Eigen::ArrayXd urgent = pairs.vectors.cwiseAbs2().lazyProduct(urgency);
  urns_[0] = fill_urn(Eigen::ArrayXd::Ones(graph.vertices()), random);
  urns_[1] = fill_urn(urgent + 1e-30, random);
  urns_[2] = fill_urn(load / (load + 0.05 * load.mean()).cube() + 1e-30, random);
}

Vertex CandidateSource::draw_vertex() {
  const std::vector<Vertex>& urn = urns_[random_.below(urns_.size())];
  return urn[random_.below(urn.size())];
}

Vertex CandidateSource::draw_neighbour(Vertex v) {
  return graph_.neighbours(v).begin()[random_.below(graph_.degree(v))];
}

// An edge, a pair that closes a triangle, or any pair.
Flip CandidateSource::draw_flip() {
  while (true) {
    const Vertex a = draw_vertex();
    const double kind = graph_.degree(a) > 0 ? random_.uniform() : 1;
    if (kind < 0.45) return {{a, draw_neighbour(a)}, -1};
    const Vertex b = kind < 0.6 ? draw_neighbour(draw_neighbour(a)) : draw_vertex();
    if (a != b) return {{a, b}, graph_.has_edge({a, b}) ? -1.0F : 1.0F};
  }
}

// To second order, a flip moves an eigenvalue by 2 sign u_a u_b + u_a^2 R_bb + u_b^2 R_aa, with R
// the resolvent there. The second part is all that a vertex outside the eigenvector's component
// feels. R_vv is taken from a tree, as 1 / (value - degree / value).
Candidates CandidateSource::draw(Index count) {
  std::vector<Flip> flips(count);
  for (Flip& flip : flips) flip = draw_flip();
  const Eigen::ArrayXf inverse = values_.inverse();
  const auto curvature = [&](Vertex v, Vertex other) {
    const auto degree = static_cast<float>(graph_.degree(other));
    return loadings_.col(v).square() / (values_ - degree * inverse).max(0.5F * values_);
  };
  Eigen::ArrayXXf effects(values_.size(), count);
  for (Index i = 0; i < count; ++i) {
    const auto [a, b] = flips[i].pair;
    effects.col(i) =
        2 * flips[i].sign * loadings_.col(a) * loadings_.col(b) + curvature(a, b) + curvature(b, a);
  }
  return {std::move(flips), effects.transpose()};
}

}  // namespace graphmean
