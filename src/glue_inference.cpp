// From spectra to tests of groups and series.
#include <string>
#include <vector>

#include "glue_replicates.h"
#include "stats/changepoint.h"
#include "stats/group_test.h"

using namespace graphmean;
using Rcpp::Named;

namespace {

// Missing values become -1, which the core refuses.
Eigen::VectorXi from_zero(SEXP indices) {
  return Rcpp::as<Eigen::VectorXi>(indices).array().max(0) - 1;
}

// `series` comes from new_series().
SeriesSample as_series(const Rcpp::List& series) {
  return {Rcpp::as<Matrix>(series["values"]), Rcpp::as<Matrix>(series["covariates"]),
          Rcpp::as<bool>(series["dependent"]), Rcpp::as<int>(series["shortest"])};
}

Rcpp::List as_list(const Changes& changes) {
  const auto [degree, first, last] = changes.trend;
  Rcpp::List result = Rcpp::List::create(
      Named("statistic") = changes.statistic, Named("p_value") = changes.p_value,
      Named("changes") = std::vector<int>(changes.cuts.begin(), changes.cuts.end()));
  if (degree > 0) {
    result["trend"] = Rcpp::List::create(Named("degree") = degree, Named("first") = first + 1,
                                         Named("last") = last + 1);
  }
  return result;
}

}  // namespace

// Each of `comparisons` comes from new_comparison().
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_test_groups(const Rcpp::List& comparisons, int size, const std::string& statistic,
                           const Rcpp::List& replicates, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  std::vector<Comparison> converted;
  for (const Rcpp::List one : comparisons) {
    converted.push_back({from_zero(one["members"]), from_zero(one["groups"]),
                         Rcpp::as<Matrix>(one["values"]), Rcpp::as<Matrix>(one["covariates"])});
  }
  Difference difference = Difference::kBoth;
  if (statistic == "location") difference = Difference::kLocation;
  if (statistic == "spread") difference = Difference::kSpread;
  const GroupTests tests =
      test_groups(converted, size, difference, glue::as_replicates(replicates), context);
  return Rcpp::List::create(Named("statistic") = tests.statistics,
                            Named("p.value") = tests.p_values,
                            Named("adj.p.value") = tests.adjusted);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_changepoint(const Rcpp::List& series, const Rcpp::List& replicates,
                           const Rcpp::List& control) {
  Context context = glue::as_context(control);
  const Changepoint found =
      find_changepoint(as_series(series), glue::as_replicates(replicates), context);
  Rcpp::List result = as_list(found);
  result["main"] = static_cast<int>(found.main_cut);
  return result;
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_segments(const Rcpp::List& series, double level, const Rcpp::List& replicates,
                        const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return as_list(find_segments(as_series(series), level, glue::as_replicates(replicates), context));
}
