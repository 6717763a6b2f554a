// From spectra to their distances, and their mean or median.
#include "glue_replicates.h"
#include "stats/centre.h"
#include "stats/distances.h"
#include "support/accuracy.h"

using namespace graphmean;

// [[Rcpp::export(rng = false)]]
Eigen::VectorXd cpp_median_weights(const Eigen::MatrixXd& spectra, const Eigen::VectorXd& weights,
                                   const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return median_weights(spectra, weights, context);
}

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_bootstrap_medians(const Eigen::MatrixXd& spectra,
                                      const Eigen::VectorXd& weights, const Rcpp::List& replicates,
                                      const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return bootstrap_medians(spectra, weights, glue::as_replicates(replicates), context);
}

// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector cpp_distances(const Eigen::MatrixXd& x, const Eigen::MatrixXd& y, bool lower,
                                  const Rcpp::List& control) {
  Context context = glue::as_context(control);
  Rcpp::NumericVector result =
      Rcpp::no_init(lower ? x.rows() * (x.rows() - 1) / 2 : x.rows() * y.rows());
  write_distances(x, y, lower, result.begin(), context);
  return result;
}

// [[Rcpp::export(rng = false)]]
double cpp_solver_noise(double size) { return solver_noise(size); }
