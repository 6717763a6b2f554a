#include "spectrum/schedule.h"

#include <algorithm>
#include <utility>

namespace graphmean {
namespace {

// Timings on random, geometric and real graphs chose these, and change little near them.

// Enough for values that stand clear of the bulk to show. Later rounds may double.
constexpr Index kFirstDegree = 8;
constexpr Index kMaxDegree = 1 << 14;
// A cut that is too low costs a little, and one that is too high wastes the round.
constexpr double kFirstCut = 0.65;
// Likewise for a low end that is too low, and one that is too high.
constexpr double kLowMargin = 1.15;
constexpr double kLowStep = 0.03;
// A narrower interval, as a share of the norm, would let one step swamp the precision.
constexpr double kNarrowest = 1e-3;
constexpr double kNarrowestInDoubles = 1e-6;
// Giving up one vector of the block costs as much as an interval this many times wider.
constexpr double kPriceOfVector = 1.3;
// The logarithm of the least growth that a full round gives the last wanted value.
constexpr double kLeastGain = 3;
// Rounds that bring under the first share of that are too short, and over the second too long.
constexpr double kPoorShare = 0.5;
constexpr double kFullShare = 0.75;
// The block shares a value if its spread is under this share of the distance to the cut.
constexpr double kSharedSpread = 0.2;
// The cut goes at most this share of the way from the last Ritz value to the last wanted one.
constexpr double kMostRise = 0.6;
// Starting a filter costs log(2), and a round that falls short costs more than a little extra.
constexpr double kSpareGain = 1.25;
// Rounding leaves about this much residual in floats, relative to the interval or the value.
constexpr double kFloatNoise = 5e-7;
// Sums over hubs leave more. Residuals that stall under this share of the top value are noise too.
constexpr double kStalledNoise = 1e-4;

}  // namespace

Schedule::Schedule(const Extent& extent, Index wanted, Index known, bool careful)
    : wanted_(wanted),
      known_(known),
      norm_bound_(extent.norm_bound()),
      narrowest_((careful ? kNarrowestInDoubles : kNarrowest) * norm_bound_),
      longest_(kFirstDegree),
      cut_is_guess_(known == 0),
      needs_doubles_(careful) {
  const double depth = careful ? 0 : kLowMargin * extent.outer_edge();
  const double cut = careful ? 0 : kFirstCut * std::min(extent.bulk_edge(), norm_bound_);
  filter_ = {-std::clamp(depth, narrowest_, norm_bound_), cut, longest_, norm_bound_,
             /*stirs=*/known == 0};
}

const Filter& Schedule::use_filter() {
  steps_ += filter_.degree;
  has_filtered_ = true;
  if (filter_.stirs) used_.clear();
  used_.push_back(filter_);
  filter_.stirs = false;
  return used_.back();
}

double Schedule::gain(double value) const {
  double gain = 0;
  for (const Filter& filter : used_) {
    gain += std::max(static_cast<double>(filter.degree) * filter.rate(value) - std::log(2), 0.0);
  }
  return gain;
}

// Eigenvalues below the interval grow too, and so give themselves away. The interval is stretched
// to cover them, except for a few far outliers, which are cheaper to keep in the block. Vectors
// that have sunk to them are no witnesses, and the block is stirred if too few others remain.
Ritz Schedule::screened(const Ritz& ritz) {
  const Vector reach = ritz.values - ritz.residuals;
  const Index fewest = wanted_ + kWitnesses;
  const auto span = [&](Index count) {
    return filter_.cut - std::min(filter_.low, reach.head(count).minCoeff());
  };
  const auto has_sunk = [&](Index j) { return 2 * ritz.values[j] < filter_.low + filter_.cut; };
  Index covered = reach.size();
  Index kept = covered;
  while (kept > fewest && has_sunk(kept - 1)) {
    --kept;
    if (span(kept) * std::pow(kPriceOfVector, covered - kept) < span(covered)) covered = kept;
  }
  captured_ = has_sunk(kept - 1) && reach[kept - 1] < filter_.low - narrowest_;
  lowest_ = reach.minCoeff();
  if (reach.head(covered).minCoeff() < filter_.low) {
    filter_.low = std::max(filter_.cut - (1 + kLowStep) * span(covered), -norm_bound_);
  }
  return {ritz.values.head(kept), ritz.residuals.head(kept)};
}

// Certainty needs filters that rise from the last wanted value upwards. A cut below its Ritz value
// ensures that. A guess may have been above it, with a root on an eigenvalue, and then noise
// restores what the root removed.
void Schedule::observe(const Ritz& ritz, const Vector& excess) {
  filter_.stirs |= captured_ || (cut_is_guess_ && ritz.values[wanted_ - 1] <= filter_.cut);
  filter_.should_finish = false;
  if (captured_) return;
  cut_is_guess_ = false;
  if (std::exchange(has_filtered_, false)) note_progress(ritz, excess);
  place_cut(ritz);
  const double highest = (ritz.values + ritz.residuals).maxCoeff();
  filter_.top = filter_.rate(highest) >= filter_.rate(lowest_) ? highest : lowest_;
  choose_degree(ritz, excess);
}

double Schedule::float_noise(double value) const {
  return kFloatNoise * std::max(std::abs(value), -filter_.low);
}

// When the whole block shares the last wanted value, the gap below it is unknown. Rounds that bring
// all they should are then shortened, which tries a wider gap.
void Schedule::note_progress(const Ritz& ritz, const Vector& excess) {
  const double residual = ritz.residuals.head(wanted_).maxCoeff();
  const double gain = std::log(residual_ / residual);
  residual_ = residual;
  if (!value_is_shared_ || gain < kPoorShare * kLeastGain) {
    longest_ = std::min(2 * longest_, kMaxDegree);
  } else if (gain > kFullShare * kLeastGain) {
    longest_ = std::max(longest_ / 2, kFirstDegree);
  }
  bool floats_can_help = false;
  for (Index j = 0; j < excess.size(); ++j) {
    floats_can_help |= excess[j] > 1 && ritz.residuals[j] > 3 * float_noise(ritz.values[j]);
  }
  const bool stalled = gain < kSpareGain / 2 && residual < kStalledNoise * ritz.values[0];
  needs_doubles_ |= excess.maxCoeff() > 1 && (stalled || !floats_can_help);
}

// The best cut is the first eigenvalue beyond the block. That lies about one residual above the
// last Ritz value, or two if this is still a mixture of the whole bulk.
void Schedule::place_cut(const Ritz& ritz) {
  const double last = ritz.values[wanted_ - 1];
  const Index bottom = ritz.values.size() - 1;
  const double value = ritz.values[bottom], residual = ritz.residuals[bottom];
  const double edge =
      value > filter_.cut ? value + residual : std::min(value + 2 * residual, filter_.cut);
  unwanted_ = std::max(unwanted_, std::min(edge, value + kMostRise * (last - value)));
  if (known_ > wanted_) unwanted_ = std::max(unwanted_, ritz.values[std::min(known_ - 1, bottom)]);

  filter_.low = std::min(filter_.low, last - narrowest_);
  // The distance below the last wanted value at which the longest filter has the least gain.
  const double half_rate = kLeastGain / 2 / static_cast<double>(longest_);
  const double clearance = (last - filter_.low) * std::pow(std::tanh(half_rate), 2);
  value_is_shared_ = last - unwanted_ < kSharedSpread * clearance;
  filter_.cut = std::clamp(unwanted_, (last + filter_.low) / 2, last - clearance);
}

void Schedule::choose_degree(const Ritz& ritz, const Vector& excess) {
  double needed = 2;
  for (Index j = 0; j < excess.size(); ++j) {
    const double value = ritz.values[std::min(j, wanted_ - 1)];
    const double factor =
        needs_doubles_ ? excess[j] : std::min(excess[j], ritz.residuals[j] / float_noise(value));
    if (factor <= 1) continue;
    needed = std::max(needed, (std::log(factor) + kSpareGain) / filter_.rate(value));
  }
  filter_.should_finish = !filter_.stirs && needed <= static_cast<double>(longest_);
  filter_.degree = filter_.should_finish ? static_cast<Index>(std::ceil(needed)) : longest_;
}

}  // namespace graphmean
