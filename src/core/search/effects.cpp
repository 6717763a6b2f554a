#include "search/effects.h"

#include <algorithm>
#include <cmath>

namespace graphmean {
namespace {

constexpr int kLanes = 8;
// The second-order part of an effect is off by about this share of itself.
constexpr float kSecondOrderError = 0.3F;
// Parts equal values, of which the first is then the one that rises.
constexpr float kLeastSpacing = 1e-6F;
// Stands for a spacing too wide to matter.
constexpr float kFar = 1e20F;

// Unlike std::max, this becomes one vector instruction.
float at_least(float x, float floor) { return x > floor ? x : floor; }

}  // namespace

EffectModel::EffectModel(const Graph& graph, const Modes& modes)
    : modes_(modes.values.size()),
      groups_((modes_ + kLanes - 1) / kLanes),
      loadings_(graph.vertices() * groups_) {
  const Eigen::ArrayXf sides = modes.sides.cast<float>();
  const Eigen::ArrayXf values = modes.values.cast<float>();
  const Eigen::ArrayXf signed_values = sides * values;
  append(sides, 0, sides_);
  append(values, 1, values_);
  for (Index j = 0; j < modes_; ++j) {
    Eigen::ArrayXf spacing = values - sides * signed_values[j];
    spacing.head(j) += kLeastSpacing;
    spacing.tail(modes_ - j) -= kLeastSpacing;
    spacing[j] = kFar;
    append(spacing, kFar, spacings_);
  }
  // Over all modes, a vertex's squared loadings have weight 1, mean 0 and its degree as variance.
  remainders_.reserve(graph.vertices());
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    Remainder rest{1, 0, static_cast<float>(graph.degree(v))};
    for (Index j = 0; j < modes_; ++j) {
      const auto u = static_cast<float>(modes.vectors(v, j));
      loadings_[v * groups_ + j / kLanes].lane[j % kLanes] = u;
      rest.weight -= u * u;
      rest.mean -= u * u * signed_values[j];
      rest.variance -= u * u * values[j] * values[j];
    }
    const float weight = at_least(rest.weight, 1e-3F);
    const float mean = rest.mean / weight;
    remainders_.push_back({weight, mean, at_least(rest.variance / weight - mean * mean, 0)});
  }
}

void EffectModel::append(const Eigen::ArrayXf& values, float filler, Groups& groups) const {
  for (Index j = 0; j < groups_ * kLanes; ++j) {
    if (j % kLanes == 0) groups.emplace_back();
    groups.back().lane[j % kLanes] = j < modes_ ? values[j] : filler;
  }
}

inline EffectModel::Group EffectModel::first_order(const Move& move, Index group) const {
  Group sum{};
  for (const auto [pair, sign] : move) {
    const Group& a = loadings(pair.a, group);
    const Group& b = loadings(pair.b, group);
    for (int i = 0; i < kLanes; ++i)
      sum.lane[i] += 2 * sign * a.lane[i] * b.lane[i] * sides_[group].lane[i];
  }
  return sum;
}

inline EffectModel::Walk EffectModel::walk_of(const Move& move, Index group) const {
  Walk walk{{}, {}, std::min(move.size + 1, 4)};
  for (int k = 0; k < move.size; ++k) {
    const auto [pair, sign] = move.flips[k];
    const Group a = loadings(walk.vertices[k] = pair.a, group);
    const Group b = loadings(walk.vertices[(k + 1) % 4] = pair.b, group);
    for (int i = 0; i < kLanes; ++i) walk.pushes[k].lane[i] += sign * b.lane[i];
    for (int i = 0; i < kLanes; ++i) walk.pushes[(k + 1) % 4].lane[i] += sign * a.lane[i];
  }
  return walk;
}

// Their part of R is taken to be diagonal, as a continued fraction with the right first moments.
inline EffectModel::Group EffectModel::through_unknown_modes(const Walk& walk, Index group) const {
  Group sum{};
  for (int k = 0; k < walk.length; ++k) {
    const Remainder rest = remainders_[walk.vertices[k]];
    for (int i = 0; i < kLanes; ++i) {
      const float push = walk.pushes[k].lane[i];
      const float distance =
          at_least(values_[group].lane[i] - sides_[group].lane[i] * rest.mean, 1);
      const float square = distance * distance;
      sum.lane[i] +=
          rest.weight * push * push * distance / at_least(square - rest.variance, square / 2);
    }
  }
  return sum;
}

// Two modes with coupling c repel each other by c^2 / spacing, and by no more than c.
inline EffectModel::Group EffectModel::through_known_modes(const Walk& walk, Index group) const {
  const auto& [a, b, c, d] = walk.pushes;
  Group sum{};
  for (Index j = 0; j < modes_; ++j) {
    const auto at = [&](int k) { return loadings(walk.vertices[k], j / kLanes).lane[j % kLanes]; };
    const float at_a = at(0), at_b = at(1), at_c = at(2), at_d = at(3);
    const Group& spacing = spacings_[j * groups_ + group];
    for (int i = 0; i < kLanes; ++i) {
      const float coupling =
          at_a * a.lane[i] + at_b * b.lane[i] + at_c * c.lane[i] + at_d * d.lane[i];
      sum.lane[i] +=
          coupling * coupling /
          (spacing.lane[i] + std::copysign(std::abs(coupling) + kLeastSpacing, spacing.lane[i]));
    }
  }
  return sum;
}

std::vector<float> EffectModel::rough_losses(const std::vector<Move>& moves,
                                             const Eigen::ArrayXf& residual,
                                             const Eigen::ArrayXf& ceiling) const {
  Groups residuals;
  Groups ceilings;
  append(residual, 0, residuals);
  append(ceiling, 0, ceilings);
  std::vector<float> losses(moves.size());
  vectorised([&](auto /*register_size*/) {
    for (std::size_t m = 0; m < moves.size(); ++m) {
      Group squares{};
      for (Index group = 0; group < groups_; ++group) {
        const Group change = first_order(moves[m], group);
        for (int i = 0; i < kLanes; ++i) {
          const float left =
              at_least(change.lane[i] - residuals[group].lane[i], -ceilings[group].lane[i]);
          squares.lane[i] += left * left;
        }
      }
      for (const float square : squares.lane) losses[m] += square;
    }
  });
  return losses;
}

Effects EffectModel::of(const std::vector<Move>& moves) const {
  const auto count = static_cast<Index>(moves.size());
  Effects effects{Eigen::ArrayXXf(count, modes_), Eigen::ArrayXf::Zero(count)};
  vectorised([&](auto /*register_size*/) {
    for (Index m = 0; m < count; ++m) {
      for (Index group = 0; group < groups_; ++group) {
        const Walk walk = walk_of(moves[m], group);
        const Group first = first_order(moves[m], group);
        const Group unknown = through_unknown_modes(walk, group);
        const Group known = through_known_modes(walk, group);
        for (Index i = 0; i < std::min<Index>(kLanes, modes_ - group * kLanes); ++i) {
          const float second = unknown.lane[i] + known.lane[i];
          effects.changes(m, group * kLanes + i) = first.lane[i] + second;
          effects.risks[m] += kSecondOrderError * kSecondOrderError * second * second;
        }
      }
    }
  });
  return effects;
}

}  // namespace graphmean
