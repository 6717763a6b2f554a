// From spectra to regressions. A `cluster` labels the rows 0, 1, ... in order of first appearance.
#include <memory>
#include <vector>

#include "glue_replicates.h"
#include "stats/bandwidth.h"
#include "stats/global_linear.h"
#include "stats/jackknife.h"
#include "stats/local_linear.h"
#include "stats/term_test.h"

using namespace graphmean;
using Rcpp::Named;

namespace {

void check_sizes(bool agree) {
  if (!agree) Rcpp::stop("the parts of this regression do not fit together");
}

Clusters as_clusters(const Rcpp::IntegerVector& cluster, Index rows) {
  check_sizes(cluster.size() == rows);
  return Clusters({cluster.begin(), cluster.end()});
}

// The smoother, for a response with this many `rows` and for any `points`.
std::unique_ptr<Smoother> as_smoother(const Rcpp::List& smoother, Index rows,
                                      const Matrix* points = nullptr) {
  const auto x = Rcpp::as<Matrix>(smoother["x"]);
  const auto weights = Rcpp::as<Vector>(smoother["weights"]);
  const auto bandwidths = Rcpp::as<Vector>(smoother["bandwidth"]);
  check_sizes(x.rows() == rows && weights.size() == rows && x.cols() > 0 && x.cols() <= rows);
  check_sizes(points == nullptr || points->cols() == x.cols());
  if (bandwidths.size() == 0) return std::make_unique<GlobalLinear>(x, weights);
  check_sizes(bandwidths.size() == x.cols());
  return std::make_unique<LocalLinear>(x, weights, bandwidths);
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_predict(const Rcpp::List& smoother, const Eigen::MatrixXd& points,
                            const Eigen::MatrixXd& y, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return as_smoother(smoother, y.rows(), &points)->predict(points, y, context);
}

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_smoother_weights(const Rcpp::List& smoother, const Eigen::MatrixXd& points,
                                     int rows, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return as_smoother(smoother, rows, &points)->weights(points, rows, context);
}

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_cross_validate(const Eigen::MatrixXd& x, const Eigen::VectorXd& weights,
                                   const Eigen::MatrixXd& y, const Rcpp::IntegerVector& cluster,
                                   const Eigen::VectorXd& least, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  check_sizes(x.rows() == y.rows() && weights.size() == y.rows() && least.size() == x.cols());
  return cross_validate(x, weights, y, as_clusters(cluster, y.rows()), least, context);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_left_out(const Rcpp::List& smoother, const Eigen::MatrixXd& y,
                        const Rcpp::IntegerVector& cluster, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  const LeftOut result =
      as_smoother(smoother, y.rows())->left_out(y, as_clusters(cluster, y.rows()), context);
  return Rcpp::List::create(Named("residuals") = result.residuals, Named("blind") = result.blind);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_jackknife(const Rcpp::List& smoother, const Eigen::MatrixXd& points,
                         const Eigen::MatrixXd& y, const Rcpp::IntegerVector& cluster,
                         const Rcpp::List& control) {
  Context context = glue::as_context(control);
  const Uncertainty result = jackknife(*as_smoother(smoother, y.rows(), &points), points, y,
                                       as_clusters(cluster, y.rows()), context);
  return Rcpp::List::create(Named("errors") = result.standard_errors, Named("df") = result.freedom);
}

// Without a `cluster`, the term is tested by permutation.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_test_term(const Eigen::MatrixXd& spectra, const Eigen::MatrixXd& basis, int tested,
                         const Rcpp::IntegerVector& cluster, const Rcpp::List& replicates,
                         const Rcpp::List& control) {
  Context context = glue::as_context(control);
  check_sizes(basis.rows() == spectra.rows() && tested > 0 && tested <= basis.cols());
  const Replicates draws = glue::as_replicates(replicates);
  const TermTest test = cluster.size() == 0
                            ? permute_term(spectra, basis, tested, draws, context)
                            : bootstrap_term(spectra, basis, tested,
                                             as_clusters(cluster, basis.rows()), draws, context);
  return Rcpp::List::create(Named("directions") = static_cast<int>(test.directions),
                            Named("p") = test.p_value);
}
