// From spectra to their mean or median.
#include "glue_replicates.h"
#include "stats/centre.h"

using namespace graphmean;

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
  return bootstrap_centres(spectra, weights, median, glue::as_replicates(replicates), context);
}
