// From spectra to targets and tests.
#include <string>
#include <vector>

#include "core/centre.h"
#include "core/changepoint.h"
#include "core/group_test.h"
#include "core/jackknife.h"
#include "core/smoother.h"
#include "core/term_test.h"
#include "glue.h"

using namespace graphmean;
using Rcpp::Named;

namespace {

Smoother as_smoother(const Rcpp::List& smoother) {
  return {Rcpp::as<Matrix>(smoother["x"]), Rcpp::as<Vector>(smoother["weights"]),
          Rcpp::as<Vector>(smoother["bandwidth"])};
}

// `replicates` comes from new_replicates().
Replicates as_replicates(const Rcpp::List& replicates) {
  return {Rcpp::as<int>(replicates["count"]), Rcpp::as<unsigned>(replicates["seed"]),
          Rcpp::as<Eigen::MatrixXi>(replicates["design"]).array() - 1};
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_predict(const Rcpp::List& smoother, const Eigen::MatrixXd& points,
                            const Eigen::MatrixXd& y, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return as_smoother(smoother).predict(points, y, context);
}

// [[Rcpp::export(rng = false)]]
Eigen::VectorXd cpp_cross_validate(const Eigen::MatrixXd& x, const Eigen::VectorXd& weights,
                                   const Eigen::MatrixXd& y, const Eigen::VectorXd& least,
                                   const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return cross_validate(x, weights, y, least, context);
}

// `clusters` lists the rows of each cluster, counted from 0.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_jackknife(const Rcpp::List& smoother, const Eigen::MatrixXd& points,
                         const Eigen::MatrixXd& residuals, const Rcpp::List& clusters,
                         const Rcpp::List& control) {
  Context context = glue::as_context(control);
  std::vector<std::vector<Index>> rows;
  for (const Rcpp::IntegerVector cluster : clusters)
    rows.emplace_back(cluster.begin(), cluster.end());
  const Uncertainty result = jackknife(as_smoother(smoother), points, residuals, rows, context);
  return Rcpp::List::create(Named("errors") = result.standard_errors, Named("df") = result.freedom);
}

// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector cpp_test_term(const Eigen::MatrixXd& spectra, const Eigen::MatrixXd& basis,
                                  int adjusted, int tested, const Rcpp::List& replicates,
                                  const Rcpp::List& control) {
  Context context = glue::as_context(control);
  const auto [sum_of_squares, test] =
      test_term(spectra, basis, adjusted, tested, as_replicates(replicates), context);
  return {sum_of_squares, test.statistic, test.p_value};
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_test_groups(const Eigen::MatrixXd& spectra, const Eigen::VectorXi& groups,
                           const std::string& statistic, const Rcpp::List& replicates,
                           const Rcpp::List& control) {
  Context context = glue::as_context(control);
  Difference difference = Difference::kBoth;
  if (statistic == "location") difference = Difference::kLocation;
  if (statistic == "spread") difference = Difference::kSpread;
  const Test test =
      test_groups(spectra, groups.array() - 1, difference, as_replicates(replicates), context);
  return Rcpp::List::create(Named("statistic") = test.statistic, Named("p_value") = test.p_value);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_changepoint(const Eigen::MatrixXd& spectra, int margin, bool dependent,
                           const Rcpp::List& replicates, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  const auto [scan, before, test] =
      find_changepoint(spectra, margin, dependent, as_replicates(replicates), context);
  return Rcpp::List::create(Named("scan") = scan, Named("before") = static_cast<int>(before),
                            Named("statistic") = test.statistic, Named("p_value") = test.p_value);
}

// [[Rcpp::export(rng = false)]]
Eigen::VectorXd cpp_median_weights(const Eigen::MatrixXd& spectra, const Eigen::VectorXd& weights,
                                   const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return median_weights(spectra, weights, context);
}

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_bootstrap(const Eigen::MatrixXd& spectra, const Eigen::VectorXd& weights,
                              bool median, const Rcpp::List& replicates,
                              const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return bootstrap_centres(spectra, weights, median, as_replicates(replicates), context);
}
