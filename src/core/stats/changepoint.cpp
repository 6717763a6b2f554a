#include "stats/changepoint.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "stats/null_series.h"

namespace graphmean {
namespace {

// The shapes to try beyond a fit's own.
struct Alternatives {
  Index steps;
  bool trends;
};

constexpr Alternatives kFewSteps{4, true};  // enough for stairs, or a change that reverts twice
constexpr Alternatives kAnySteps{std::numeric_limits<Index>::max(), true};
constexpr Alternatives kMissingSteps{2, false};  // a short excursion needs two

struct Best {
  SeriesFit fit;
  double evidence = -HUGE_VAL;

  void consider(const SeriesFit& candidate, const SeriesFit& base) {
    const double found = graphmean::evidence(candidate, base);
    if (found > evidence) *this = {candidate, found};
  }
};

// Adds up to half as many steps again, so that the number of fits is logarithmic in the steps.
SeriesFit with_more_steps(const Series& series, const SeriesFit& fit, Index added) {
  return series.fit({series.search(fit).with_more(std::max<Index>(added / 2, 1))});
}

SeriesFit without_weakest(const Series& series, const SeriesFit& fit) {
  return series.fit({series.search(fit).without_weakest()});
}

// A fit sharpens the search that led to it, since it gives the eigenvalues their due weights.
SeriesFit settled(const Series& series, const SeriesFit& fit) {
  return series.fit({series.search(fit).settled()});
}

// A series, a `base` shape that may be the whole truth about it, and the best rivals to that.
struct Contest {
  Contest(Series of, Shape shape, const Alternatives& alternatives, Context& context)
      : series(std::move(of)), base(series.fit(std::move(shape))), steps{base} {
    SeriesFit fit = base;
    for (Index added = 0; added < alternatives.steps;) {
      context.checkpoint();
      fit = with_more_steps(series, fit, added);
      if (fit.shape.steps() == base.shape.steps() + added) break;
      added = fit.shape.steps() - base.shape.steps();
      steps.consider(fit, base);
    }
    best = steps;
    if (!alternatives.trends) return;
    for (const Trend& trend : series.trends(base)) best.consider(series.fit({{}, trend}), base);
  }

  Series series;
  SeriesFit base;
  Best steps;
  Best best;
};

// The evidence against each contest's base, as resample() lays it out.
Matrix resample_contests(const std::vector<Contest>& contests, const Alternatives& alternatives,
                         const Replicates& replicates, Context& context) {
  Vector observed(contests.size());
  std::vector<NullSeries> nulls;
  for (Index c = 0; c < observed.size(); ++c) {
    observed[c] = contests[c].best.evidence;
    nulls.emplace_back(contests[c].base, contests[c].best.fit, contests[c].series.dependent());
  }
  const auto replicate = [&](Index i) {
    Vector found(observed.size());
    for (Index c = 0; c < found.size(); ++c) {
      Series drawn = contests[c].series.with(nulls[c].draw(replicates, i));
      found[c] =
          Contest(std::move(drawn), contests[c].base.shape, alternatives, context).best.evidence;
    }
    return found;
  };
  return resample(observed, replicates.count, replicate, context);
}

// The p-value of a constant mean, with the contest that speaks most clearly against it.
std::pair<double, Contest> test_constant(const SeriesSample& sample,
                                         const Alternatives& alternatives,
                                         const Replicates& replicates, Context& context) {
  // Most changes show in the first few eigenvalues, where the noise of many more would drown them.
  constexpr Index kLeading = 3;
  std::vector<Contest> contests;
  const auto add = [&](const Matrix& spectra) {
    contests.emplace_back(Series(spectra, sample.covariates, sample.dependent, sample.shortest),
                          Shape{}, alternatives, context);
  };
  add(sample.spectra);
  if (sample.spectra.cols() >= 2 * kLeading) add(sample.spectra.leftCols(kLeading));
  const Matrix table = resample_contests(contests, alternatives, replicates, context);
  const bool leading = p_value(table.rightCols(1)) < p_value(table.col(0));
  return {p_value(strongest(table)), leading ? contests.back() : contests.front()};
}

}  // namespace

Changepoint find_changepoint(const SeriesSample& sample, const Replicates& replicates,
                             Context& context) {
  const auto [p, contest] = test_constant(sample, kFewSteps, replicates, context);
  SeriesFit fit = settled(contest.series, contest.steps.fit);
  const Cuts cuts = fit.shape.cuts;
  const Trend trend = contest.best.fit.shape.trend;
  // The main cut is the one nearest to the last that is left when the weakest go in turn.
  while (fit.shape.steps() > 1) fit = without_weakest(contest.series, fit);
  const Index last = fit.shape.cuts[0];
  const auto nearer = [&](Index a, Index b) { return std::abs(a - last) < std::abs(b - last); };
  return {{contest.best.evidence, p, cuts, trend},
          trend.degree > 0 ? last : *std::min_element(cuts.begin(), cuts.end(), nearer)};
}

Changes find_segments(const SeriesSample& sample, double level, const Replicates& replicates,
                      Context& context) {
  const auto [p, contest] = test_constant(sample, kAnySteps, replicates, context);
  const auto& [series, constant, steps, best] = contest;
  if (p > level) return {best.evidence, p, {}, {}};

  // The search skipped some numbers of steps, so come back down from the next that it tried.
  Best chosen = steps;
  SeriesFit fit = with_more_steps(series, steps.fit, steps.fit.shape.steps());
  constexpr Index kPatience = 4;  // drops past the best so far
  for (; fit.shape.steps() > std::max<Index>(chosen.fit.shape.steps() - kPatience, 0);
       fit = without_weakest(series, fit)) {
    context.checkpoint();
    chosen.consider(fit, constant);
  }
  if (best.evidence > chosen.evidence) {
    return {best.evidence, p, with_more_steps(series, constant, 0).shape.cuts,
            best.fit.shape.trend};
  }

  // The weakest step stays only if the series differs significantly from a fit without it.
  fit = settled(series, chosen.fit);
  while (fit.shape.steps() > 1) {
    const Contest fewer(series, without_weakest(series, fit).shape, kMissingSteps, context);
    if (p_value(resample_contests({fewer}, kMissingSteps, replicates, context)) <= level) break;
    fit = fewer.base;
  }
  return {best.evidence, p, fit.shape.cuts, {}};
}

}  // namespace graphmean
