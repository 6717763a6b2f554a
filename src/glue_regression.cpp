// From spectra to regressions.
#include <vector>

#include "glue_replicates.h"
#include "stats/jackknife.h"
#include "stats/smoother.h"
#include "stats/term_test.h"

using namespace graphmean;
using Rcpp::Named;

namespace {

Smoother as_smoother(const Rcpp::List& smoother) {
  return {Rcpp::as<Matrix>(smoother["x"]), Rcpp::as<Vector>(smoother["weights"]),
          Rcpp::as<Vector>(smoother["bandwidth"])};
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_predict(const Rcpp::List& smoother, const Eigen::MatrixXd& points,
                            const Eigen::MatrixXd& y, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return as_smoother(smoother).predict(points, y, context);
}

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_smoother_weights(const Rcpp::List& smoother, const Eigen::MatrixXd& points) {
  return as_smoother(smoother).weights(points);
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
      test_term(spectra, basis, adjusted, tested, glue::as_replicates(replicates), context);
  return {sum_of_squares, test.statistic, test.p_value};
}
