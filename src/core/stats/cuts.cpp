#include "stats/cuts.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace graphmean {
namespace {

// Running sums cannot resolve a smaller share of a sum of squares.
constexpr double kLeastShare = 1e-12;

}  // namespace

CutSearch::CutSearch(const Matrix& series, Cuts cuts, Vector squares, Index shortest)
    : sums_(series.cols(), series.rows() + 1),
      cuts_(std::move(cuts)),
      squares_(std::move(squares)),
      shortest_(shortest) {
  for (Index j = 0; j < series.cols(); ++j) {
    double sum = sums_(j, 0) = 0;
    for (Index t = 0; t < series.rows(); ++t) sums_(j, t + 1) = sum += series(t, j);
  }
}

Index CutSearch::bound(Index i) const {
  if (i == 0) return 0;
  return i > static_cast<Index>(cuts_.size()) ? sums_.cols() - 1 : cuts_[i - 1];
}

// Each column's sum of squares between the two sides.
Vector CutSearch::gain(Index begin, Index cut, Index end) const {
  const auto left = static_cast<double>(cut - begin), right = static_cast<double>(end - cut);
  const Vector contrast =
      (left + right) * sums_.col(cut) - right * sums_.col(begin) - left * sums_.col(end);
  return contrast.cwiseAbs2() / (left * right * (left + right));
}

// The gain of every cut, written out because this loop takes most of the search's time.
CutSearch::Split CutSearch::best_split(Index begin, Index end,
                                       const Vector& inverse_squares) const {
  Split best{begin, begin + shortest_, end, HUGE_VAL};
  const auto length = static_cast<double>(end - begin);
  for (Index cut = begin + shortest_; cut <= end - shortest_; ++cut) {
    const auto left = static_cast<double>(cut - begin), right = length - left;
    const double scale = 1 / (left * right * length);
    double kept = 1;
    for (Index j = 0; j < sums_.rows(); ++j) {
      const double contrast =
          length * sums_(j, cut) - right * sums_(j, begin) - left * sums_(j, end);
      kept *= std::max(1 - contrast * contrast * scale * inverse_squares[j], kLeastShare);
    }
    if (kept < best.kept) best = {begin, cut, end, kept};
  }
  return best;
}

// The best split of each piece, of its overlapping halves, of their halves and so on, since changes
// that undo each other hide in a long piece (seeded intervals; Kovács, Bühlmann, Li and Munk 2023).
std::vector<CutSearch::Split> CutSearch::candidates() const {
  const Vector inverse_squares = squares_.cwiseInverse();
  std::vector<Split> splits;
  for (Index i = 0; i <= static_cast<Index>(cuts_.size()); ++i) {
    const Index begin = bound(i), length = bound(i + 1) - begin;
    for (Index halves = 2; 2 * length >= 2 * shortest_ * halves; halves *= 2) {
      for (Index h = 0; h + 2 <= halves; ++h) {
        splits.push_back(best_split(begin + length * h / halves, begin + length * (h + 2) / halves,
                                    inverse_squares));
      }
    }
  }
  return splits;
}

Cuts CutSearch::with_more(Index count) && {
  std::vector<Split> splits = candidates();
  const auto worse = [](const Split& a, const Split& b) { return a.kept > b.kept; };
  std::make_heap(splits.begin(), splits.end(), worse);
  std::set<Index> cuts(cuts_.begin(), cuts_.end());
  // Far weaker splits wait for the next call, so that one result holds just the clear changes.
  constexpr double kLeastGain = 0.25;  // as a share of the best split's
  const double weakest = splits.empty() ? 1 : std::pow(splits.front().kept, kLeastGain);
  for (; count > 0 && !splits.empty() && splits.front().kept <= weakest; splits.pop_back()) {
    std::pop_heap(splits.begin(), splits.end(), worse);
    const Split& split = splits.back();
    if (cuts.upper_bound(split.begin) != cuts.lower_bound(split.end)) continue;
    const auto added = cuts.insert(split.cut).first;
    const Index begin = added == cuts.begin() ? 0 : *std::prev(added);
    const Index end = std::next(added) == cuts.end() ? sums_.cols() - 1 : *std::next(added);
    squares_ = (squares_ - gain(begin, split.cut, end)).cwiseMax(kLeastShare * squares_);
    --count;
  }
  cuts_.assign(cuts.begin(), cuts.end());
  return std::move(*this).settled();
}

Cuts CutSearch::without_weakest() && {
  Vector losses(cuts_.size());
  for (Index i = 0; i < losses.size(); ++i) {
    losses[i] = (gain(bound(i), cuts_[i], bound(i + 2)).array() / squares_.array()).log1p().sum();
  }
  Index weakest = 0;
  losses.minCoeff(&weakest);
  squares_ += gain(bound(weakest), cuts_[weakest], bound(weakest + 2));
  cuts_.erase(cuts_.begin() + weakest);
  return std::move(*this).settled();
}

Cuts CutSearch::settled() && {
  for (Index i = 0; i < static_cast<Index>(cuts_.size()); ++i) {
    const Index begin = bound(i), end = bound(i + 2);
    squares_ += gain(begin, cuts_[i], end);
    cuts_[i] = best_split(begin, end, squares_.cwiseInverse()).cut;
    squares_ = (squares_ - gain(begin, cuts_[i], end)).cwiseMax(kLeastShare * squares_);
  }
  return std::move(cuts_);
}

}  // namespace graphmean
