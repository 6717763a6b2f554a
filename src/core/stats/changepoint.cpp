#include "stats/changepoint.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

namespace graphmean {
namespace {

// The shapes to try beyond a fit's own.
struct Alternatives {
  Index shortest;
  Index steps;
  Index degree;
};

constexpr Index kFewSteps = 4;  // enough for stairs, or for a change that reverts twice
constexpr Index kCurved = 2;    // the degree of a trend that levels off or turns

struct Best {
  SeriesFit fit;
  double evidence = -HUGE_VAL;

  void consider(const SeriesFit& candidate, const SeriesFit& base) {
    const double found = graphmean::evidence(candidate, base);
    if (found > evidence) *this = {candidate, found};
  }
};

// Adds half as many steps again, so that the number of fits is logarithmic in the steps.
SeriesFit with_more_steps(const Series& series, const SeriesFit& fit, Index added, Index shortest) {
  return series.fit({series.search(fit, shortest).with_more(std::max<Index>(added / 2, 1))});
}

Best best_steps(const Series& series, const SeriesFit& base, const Alternatives& alternatives,
                Context& context) {
  Best best{base};
  SeriesFit fit = base;
  for (Index added = 0; added < alternatives.steps;) {
    context.checkpoint();
    fit = with_more_steps(series, fit, added, alternatives.shortest);
    if (fit.shape.steps() == base.shape.steps() + added) break;
    added = fit.shape.steps() - base.shape.steps();
    best.consider(fit, base);
  }
  return best;
}

Best or_trend(Best best, const Series& series, const SeriesFit& base, Index degree) {
  for (Index d = 1; d <= degree; ++d) best.consider(series.fit({{}, d}), base);
  return best;
}

// Series like the observed one, but with the mean of `base`: a wild bootstrap of its innovations,
// which keeps each row's spread, or a permutation of its residuals.
class NullSeries {
 public:
  // The dependence comes from `base`, since errors fitted around a chosen change look more
  // independent than they are. But a real change leaves large innovations there, at its jumps and
  // at the start, and would return in every replicate. A `better` fit says how large they may be.
  NullSeries(const SeriesFit& base, const SeriesFit& better, bool dependent)
      : means_(base.values - base.residuals), innovations_(base.residuals) {
    if (!dependent) return;
    constexpr double kSlack = 3;  // standard deviations, which chance rarely puts between the fits
    for (Index j = 0; j < means_.cols(); ++j) {
      const Eigen::ArrayXd own = base.errors[j].model.innovations(base.residuals.col(j));
      const Eigen::ArrayXd clean = better.errors[j].model.innovations(better.residuals.col(j));
      const Eigen::ArrayXd most = clean.abs() + kSlack * std::sqrt(clean.square().mean());
      innovations_.col(j) = own.min(most).max(-most);
      innovations_(0, j) = clean[0];
      models_.push_back(base.errors[j].model.unbiased(means_.rows()));
    }
  }

  Matrix draw(const Replicates& replicates, Index i) const {
    if (models_.empty()) return means_ + replicates.permuted(innovations_, i);
    const Vector signs = replicates.signs(means_.rows(), i);
    Matrix values = means_;
    for (Index j = 0; j < values.cols(); ++j) {
      values.col(j) += models_[j].series(signs.cwiseProduct(innovations_.col(j)));
    }
    return values;
  }

 private:
  Matrix means_;
  Matrix innovations_;
  std::vector<Arma> models_;
};

// Tests whether `base` is the whole truth, when `best` is the best of the alternatives to it.
Test test_against(const Series& series, const SeriesFit& base, const Best& best,
                  const Alternatives& alternatives, const Replicates& replicates,
                  Context& context) {
  const NullSeries null_series(base, best.fit, series.dependent());
  const auto replicate = [&](Index i) {
    const Series drawn = series.with(null_series.draw(replicates, i));
    const SeriesFit null = drawn.fit(base.shape);
    return or_trend(best_steps(drawn, null, alternatives, context), drawn, null,
                    alternatives.degree)
        .evidence;
  };
  return resampling_test(best.evidence, replicates.count, replicate, context);
}

// A fit sharpens the search that led to it, since it gives the eigenvalues their due weights.
SeriesFit settled(const Series& series, const SeriesFit& fit, Index shortest) {
  return series.fit({series.search(fit, shortest).settled()});
}

SeriesFit without_weakest(const Series& series, const SeriesFit& fit, Index shortest) {
  return series.fit({series.search(fit, shortest).without_weakest()});
}

}  // namespace

Changepoint find_changepoint(const Series& series, Index shortest, const Replicates& replicates,
                             Context& context) {
  const Alternatives alternatives{shortest, kFewSteps, kCurved};
  const SeriesFit constant = series.fit({});
  const Best steps = best_steps(series, constant, alternatives, context);
  const Best best = or_trend(steps, series, constant, alternatives.degree);
  const Test test = test_against(series, constant, best, alternatives, replicates, context);
  const SeriesFit fit = settled(series, steps.fit, shortest);
  SeriesFit one = fit;
  while (one.shape.steps() > 1) one = without_weakest(series, one, shortest);
  const auto nearer = [&](Index a, Index b) {
    return std::abs(a - one.shape.cuts[0]) < std::abs(b - one.shape.cuts[0]);
  };
  const Cuts& cuts = fit.shape.cuts;
  return {{test, cuts, best.fit.shape.degree}, *std::min_element(cuts.begin(), cuts.end(), nearer)};
}

Changes find_segments(const Series& series, Index shortest, double level,
                      const Replicates& replicates, Context& context) {
  const Alternatives any{shortest, std::numeric_limits<Index>::max(), kCurved};
  const SeriesFit constant = series.fit({});
  const Best steps = best_steps(series, constant, any, context);
  const Best best = or_trend(steps, series, constant, any.degree);
  const Test test = test_against(series, constant, best, any, replicates, context);
  if (test.p_value > level) return {test, {}, 0};

  // The search skipped some numbers of steps, so come back down from the next that it tried.
  Best chosen = steps;
  SeriesFit fit = with_more_steps(series, steps.fit, steps.fit.shape.steps(), shortest);
  for (; fit.shape.steps() > 0 && 2 * fit.shape.steps() >= chosen.fit.shape.steps();
       fit = without_weakest(series, fit, shortest)) {
    context.checkpoint();
    chosen.consider(fit, constant);
  }
  fit = settled(series, chosen.fit, shortest);
  if (best.fit.shape.degree > 0 && best.evidence > chosen.evidence)
    return {test, fit.shape.cuts, best.fit.shape.degree};

  // The weakest step stays only if the series differs significantly from a fit without it.
  const Alternatives more{shortest, 2, 0};
  while (fit.shape.steps() > 1) {
    SeriesFit fewer = without_weakest(series, fit, shortest);
    const Best restored = best_steps(series, fewer, more, context);
    if (test_against(series, fewer, restored, more, replicates, context).p_value <= level) break;
    fit = std::move(fewer);
  }
  return {test, fit.shape.cuts, 0};
}

}  // namespace graphmean
