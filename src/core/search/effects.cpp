#include "search/effects.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace graphmean {
namespace {

// The second-order part of an effect is off by about this share of itself.
constexpr float kSecondOrderError = 0.3F;
// Known modes are left out of a move's effect if they can add no more than this share of the gap.
constexpr float kSlightEffect = 1e-3F;

}  // namespace

EffectModel::EffectModel(const Graph& graph, const Modes& modes)
    : graph_(graph),
      loadings_(modes.vectors.transpose().cast<float>()),
      sides_(modes.sides.cast<float>()),
      values_(modes.values.cast<float>()),
      spacings_(values_.size(), values_.size()),
      moments_(3, graph.vertices()),
      pushes_(values_.size(), 4),
      second_order_(values_.size()),
      coupling_(values_.size()) {
  const Eigen::ArrayXf signed_values = sides_ * values_;
  float closest = HUGE_VALF;
  for (Index j = 0; j < values_.size(); ++j) {
    spacings_.col(j) = values_ - sides_ * signed_values[j];
    // Of two equal values, the first is the one that rises.
    spacings_.col(j).head(j) += 1e-6F;
    spacings_.col(j).tail(values_.size() - j) -= 1e-6F;
    spacings_(j, j) = HUGE_VALF;
    closest = std::min(closest, spacings_.col(j).abs().minCoeff());
  }
  const float slight = kSlightEffect * static_cast<float>(modes.gap());
  slight_coupling_ = std::max(std::sqrt(slight * closest), slight);
  // Over all modes, a vertex's squared loadings have weight 1, mean 0 and its degree as variance.
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    const auto squares = loadings_.col(v).square();
    const float weight = std::max(1 - squares.sum(), 1e-3F);
    const float mean = -(squares * signed_values).sum() / weight;
    const float square =
        (static_cast<float>(graph.degree(v)) - (squares * values_.square()).sum()) / weight;
    moments_.col(v) << weight, mean, std::max(square - mean * mean, 0.0F);
  }
}

// Their part of R is taken to be diagonal, as a continued fraction with the right first moments.
void EffectModel::add_unknown_modes(Vertex v, const Eigen::Ref<const Eigen::ArrayXf>& push) {
  const auto distance = (values_ - sides_ * moments_(1, v)).max(1);
  second_order_ += moments_(0, v) * push.square() * distance /
                   (distance.square() - moments_(2, v)).max(0.5F * distance.square());
}

// Two modes with coupling c repel each other by c^2 / spacing, and by no more than c.
void EffectModel::add_known_modes(const Vertex* vertices, Index count) {
  for (Index j = 0; j < values_.size(); ++j) {
    coupling_ = loadings_(j, vertices[0]) * pushes_.col(0);
    for (Index k = 1; k < count; ++k) coupling_ += loadings_(j, vertices[k]) * pushes_.col(k);
    const auto spacing = spacings_.col(j);
    second_order_ += coupling_.square() / (spacing * (1 + (coupling_ / spacing).abs()));
  }
}

Effects EffectModel::of(const std::vector<Move>& moves) {
  const auto count = static_cast<Index>(moves.size());
  Eigen::ArrayXXf changes = Eigen::ArrayXXf::Zero(values_.size(), count);
  Eigen::ArrayXf risks(count);
  std::array<Vertex, 4> walk{};
  for (Index i = 0; i < count; ++i) {
    const Move& move = moves[i];
    const Index length = std::min(move.size + 1, 4);
    pushes_.setZero();
    for (int k = 0; k < move.size; ++k) {
      const auto [pair, sign] = move.flips[k];
      walk[k] = pair.a;
      walk[(k + 1) % 4] = pair.b;
      pushes_.col(k) += sign * loadings_.col(pair.b);
      pushes_.col((k + 1) % 4) += sign * loadings_.col(pair.a);
    }
    second_order_.setZero();
    float largest_coupling = 0;
    for (Index k = 0; k < length; ++k) {
      changes.col(i) += sides_ * loadings_.col(walk[k]) * pushes_.col(k);
      add_unknown_modes(walk[k], pushes_.col(k));
      largest_coupling += loadings_.col(walk[k]).abs().maxCoeff() * pushes_.col(k).abs().maxCoeff();
    }
    if (largest_coupling > slight_coupling_) add_known_modes(walk.data(), length);
    changes.col(i) += second_order_;
    risks[i] = kSecondOrderError * kSecondOrderError * second_order_.square().sum();
  }
  return {changes.transpose(), risks};
}

}  // namespace graphmean
