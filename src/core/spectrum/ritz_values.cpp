#include "spectrum/ritz_values.h"

#include <algorithm>

namespace graphmean {
namespace {

// Holds at least one eigenvalue of T.
struct Interval {
  SturmPoint high;
  SturmPoint low;
  bool is_lone_value = false;

  double width() const { return high.at - low.at; }

  // The resolvent falls between its poles, and jumps up across one with any weight to speak of.
  bool has_weight() const { return high.resolvent > low.resolvent; }
};

// Inverse iteration finishes the job for a true value once it stands well clear of the others.
void mark_lone_values(std::vector<Interval>& intervals, double bound) {
  for (std::size_t i = 0; i < intervals.size(); ++i) {
    Interval& here = intervals[i];
    const double above = i > 0 ? intervals[i - 1].low.at - here.high.at : bound;
    const double below = i + 1 < intervals.size() ? here.low.at - intervals[i + 1].high.at : bound;
    here.is_lone_value = here.high.count_below - here.low.count_below == 1 && here.has_weight() &&
                         here.width() <= 2e-4 * std::min(above, below);
  }
}

// Gives the parts that hold an eigenvalue. The cuts descend.
void split(const std::vector<Interval>& intervals, const std::vector<SturmPoint>& cuts,
           std::vector<Interval>& parts) {
  parts.clear();
  auto next = cuts.begin();
  for (Interval rest : intervals) {
    for (; next != cuts.end() && next->at > rest.low.at; ++next) {
      SturmPoint cut = *next;
      if (cut.at >= rest.high.at) continue;
      cut.count_below = std::clamp(cut.count_below, rest.low.count_below, rest.high.count_below);
      if (cut.count_below < rest.high.count_below) parts.push_back({rest.high, cut});
      rest.high = cut;
    }
    if (rest.low.count_below < rest.high.count_below) parts.push_back(rest);
  }
}

// Narrows down the top `count` intervals. Copies share an interval, and so cost nothing.
std::vector<Interval> top_intervals(const Tridiagonal& matrix, std::size_t count, double resolution,
                                    std::vector<SturmPoint> cuts, Context& context) {
  const double bound = matrix.bound();
  std::vector<Interval> intervals{
      {{1.01 * bound, static_cast<double>(matrix.size())}, {-1.03 * bound, 0}}};
  std::vector<Interval> parts;
  const auto is_open = [&](const Interval& i) {
    return !i.is_lone_value && i.width() > resolution;
  };
  while (true) {
    context.checkpoint();
    matrix.evaluate(cuts);
    split(intervals, cuts, parts);
    parts.resize(std::min(parts.size(), count));
    intervals.swap(parts);
    mark_lone_values(intervals, bound);
    const std::size_t open = std::count_if(intervals.begin(), intervals.end(), is_open);
    if (open == 0) return intervals;
    const std::size_t cuts_each = std::max<std::size_t>(Tridiagonal::kBatch / open, 1);
    cuts.clear();
    for (const Interval& interval : intervals) {
      if (!is_open(interval)) continue;
      const double step = interval.width() / static_cast<double>(cuts_each + 1);
      for (std::size_t i = 1; i <= cuts_each; ++i) {
        cuts.push_back({interval.high.at - step * static_cast<double>(i)});
      }
    }
  }
}

// Joins the intervals that are too close to tell apart, and keeps those with weight.
std::vector<double> true_values(const Tridiagonal& matrix, const std::vector<Interval>& intervals,
                                double resolution) {
  std::vector<SturmPoint> ends;
  for (const Interval& interval : intervals) {
    if (!ends.empty() && ends.back().at < interval.high.at + 2 * resolution) {
      ends.back().at = interval.low.at - resolution;
    } else {
      ends.insert(ends.end(), {{interval.high.at + resolution}, {interval.low.at - resolution}});
    }
  }
  matrix.evaluate(ends);
  std::vector<double> values;
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    if (Interval{ends[i], ends[i + 1]}.has_weight()) values.push_back(ends[i].at - resolution);
  }
  return values;
}

}  // namespace

std::vector<RitzValue> top_ritz_values(const Tridiagonal& matrix, Index count, double resolution,
                                       std::vector<SturmPoint>& brackets, Context& context) {
  const auto wanted = static_cast<std::size_t>(count);
  std::vector<double> values;
  for (std::size_t examined = wanted + 3; values.size() <= wanted; examined += 2 + examined / 4) {
    const std::vector<Interval> intervals =
        top_intervals(matrix, examined, resolution, brackets, context);
    brackets.clear();
    for (const Interval& interval : intervals)
      brackets.insert(brackets.end(), {interval.high, interval.low});
    values = true_values(matrix, intervals, resolution);
    if (intervals.back().low.count_below == 0) break;
  }
  std::vector<RitzValue> top;
  for (std::size_t i = 0; i < std::min(wanted, values.size()); ++i) {
    const double above = i > 0 ? values[i - 1] - values[i] : matrix.bound();
    const double below = i + 1 < values.size() ? values[i] - values[i + 1] : matrix.bound();
    top.push_back({values[i], std::min(above, below)});
  }
  return top;
}

}  // namespace graphmean
