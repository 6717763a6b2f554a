// From spectra to tests of groups and series.
#include <string>

#include "glue_replicates.h"
#include "stats/changepoint.h"
#include "stats/group_test.h"

using namespace graphmean;
using Rcpp::Named;

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_test_groups(const Eigen::MatrixXd& spectra, const Eigen::VectorXi& groups,
                           const std::string& statistic, const Rcpp::List& replicates,
                           const Rcpp::List& control) {
  Context context = glue::as_context(control);
  Difference difference = Difference::kBoth;
  if (statistic == "location") difference = Difference::kLocation;
  if (statistic == "spread") difference = Difference::kSpread;
  const Test test = test_groups(spectra, groups.array() - 1, difference,
                                glue::as_replicates(replicates), context);
  return Rcpp::List::create(Named("statistic") = test.statistic, Named("p_value") = test.p_value);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_changepoint(const Eigen::MatrixXd& spectra, int margin, bool dependent,
                           const Rcpp::List& replicates, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  const auto [scan, before, test] =
      find_changepoint(spectra, margin, dependent, glue::as_replicates(replicates), context);
  return Rcpp::List::create(Named("scan") = scan, Named("before") = static_cast<int>(before),
                            Named("statistic") = test.statistic, Named("p_value") = test.p_value);
}
