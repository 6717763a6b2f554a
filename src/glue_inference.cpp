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

Rcpp::List as_list(const Changes& changes) {
  return Rcpp::List::create(
      Named("statistic") = changes.test.statistic, Named("p_value") = changes.test.p_value,
      Named("changes") = std::vector<int>(changes.cuts.begin(), changes.cuts.end()),
      Named("degree") = static_cast<int>(changes.degree));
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
Rcpp::List cpp_changepoint(const Eigen::MatrixXd& spectra, const Eigen::MatrixXd& covariates,
                           bool dependent, int shortest, const Rcpp::List& replicates,
                           const Rcpp::List& control) {
  Context context = glue::as_context(control);
  const Changepoint found = find_changepoint({spectra, covariates, dependent}, shortest,
                                             glue::as_replicates(replicates), context);
  Rcpp::List result = as_list(found);
  result["strongest"] = static_cast<int>(found.strongest);
  return result;
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_segments(const Eigen::MatrixXd& spectra, const Eigen::MatrixXd& covariates,
                        bool dependent, int shortest, double level, const Rcpp::List& replicates,
                        const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return as_list(find_segments({spectra, covariates, dependent}, shortest, level,
                               glue::as_replicates(replicates), context));
}
