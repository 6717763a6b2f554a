// Accuracy. A Ritz value with residual r is within r of an eigenvalue, and within about r^2 / gap
// (Kato 1949), where the gap reaches down to the part of the spectrum that the block has not
// resolved.
//
// Certainty. No residual shows an eigenvector u that the block has overlooked, so that needs its
// own argument. The block spans p(A) Z for a random Z, and |p| rises from the last wanted value
// upwards. So u has been amplified at least as much as that value, whether it is a copy of another
// or not. When the wanted pairs are accounted for, each spare vector of the block still holds an
// independent random component of u. These are the witnesses: u is overlooked only if its component
// in every one was e times its usual size to begin with, which has a chance of about e for each.
// Two things bound e:
//
// 1. A witness with residual r, at a distance d below u, holds at most r / d of u. Before the
// filters
//    it held less, by the ratio of their gains at the two values.
// 2. That overrates a witness that has grown as a sum of many eigenvectors. But those would then be
//    in the last wanted vector too, which holds at most r / gap of them. So e is under 2 r / gap.
//
// We ask that each bound, multiplied over its witnesses, be under kMissChance. A request takes up
// to about ten such looks, so the chance of a miss is under 1e-10.
#include "spectrum/convergence.h"

#include <algorithm>
#include <cmath>

namespace graphmean {
namespace {

constexpr double kMissChance = 1e-11;
// An eigenvalue within this many tolerances of the last one is no miss.
constexpr double kHarmless = 4;
// Rounding leaves residuals of up to this share of the norm.
constexpr double kRoundingFloor = 1e-13;

class Judge {
 public:
  Judge(const Ritz& ritz, const Request& request, Index vertices)
      : ritz_(ritz),
        wanted_(request.count),
        width_(ritz.values.size()),
        last_(ritz.values[wanted_ - 1]),
        chance_(request.is_certain() ? kMissChance : 1),
        tolerance_(request.accuracy * std::max(ritz.values[0], 1.0)),
        rounding_(kRoundingFloor * ritz.values.cwiseAbs().maxCoeff()) {
    // In a cluster wider than the block, the top eigenvector may have only its even share of it.
    const double share =
        request.is_certain() ? static_cast<double>(width_) / static_cast<double>(vertices) : 1;
    without_gap_ = std::max(tolerance_ * std::sqrt(share), rounding_);
  }

  // Accuracy and the second bound, if the first `resolved` pairs count as resolved.
  Vector residual_excess(Index resolved) const {
    // At least half of the next vector lies below this (Cantelli's inequality).
    const double unresolved = ritz_.values[resolved] + ritz_.residuals[resolved];
    const double gap_share = std::pow(chance_, 1 / static_cast<double>(width_ - resolved)) / 2;
    Vector excess(resolved);
    for (Index j = 0; j < resolved; ++j) {
      const double gap = std::max(std::max(ritz_.values[j], last_) - unresolved, 0.0);
      // A pair beyond those wanted need only stay clear of them, despite its error.
      const double allowed = j < wanted_
                                 ? std::min(std::sqrt(tolerance_ * gap), gap_share * gap)
                                 : std::sqrt((last_ - ritz_.values[j] + tolerance_) / 2 * gap);
      excess[j] = ritz_.residuals[j] / std::max(allowed, without_gap_);
    }
    return excess;
  }

  // The first bound, as the factor by which each witness falls short.
  double witness_excess(const Vector& gains) const {
    double evidence = 0;
    for (Index j = wanted_; j < width_; ++j) {
      if (ritz_.residuals[j] <= rounding_) evidence -= std::log(chance_) / kWitnesses;
      const double distance = last_ + kHarmless * tolerance_ - ritz_.values[j];
      evidence += std::max(std::log(distance / ritz_.residuals[j]), 0.0) +
                  std::max(gains[wanted_ - 1] - gains[j], 0.0);
    }
    return std::exp((-std::log(chance_) - evidence) / static_cast<double>(width_ - wanted_));
  }

 private:
  const Ritz& ritz_;
  Index wanted_;
  Index width_;
  double last_;
  double chance_;
  double tolerance_;
  double rounding_;
  double without_gap_;
};

}  // namespace

Vector excess_of(const Ritz& ritz, const Vector& gains, const Request& request, Index vertices) {
  const Judge judge(ritz, request, vertices);
  Vector best = judge.residual_excess(request.count);
  for (Index resolved = request.count + 1; resolved <= ritz.values.size() - kWitnesses;
       ++resolved) {
    const Vector excess = judge.residual_excess(resolved);
    if (excess.maxCoeff() < best.maxCoeff()) best = excess;
  }
  double& of_last = best[request.count - 1];
  of_last = std::max(of_last, judge.witness_excess(gains));
  return best;
}

}  // namespace graphmean
