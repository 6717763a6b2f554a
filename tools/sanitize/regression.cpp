#include "checks.h"
#include "stats/bandwidth.h"
#include "stats/global_linear.h"
#include "stats/jackknife.h"
#include "stats/local_linear.h"
#include "stats/term_test.h"

namespace graphmean {

void check_regression(Context& context) {
  constexpr Index kRows = 80;  // more than cross-validation has cells
  Random random(4, 0);
  const Matrix x = Matrix::NullaryExpr(kRows, 2, [&] { return random.uniform(); });
  const Matrix y = Matrix::NullaryExpr(kRows, 3, [&] { return random.uniform(); });
  const Vector ones = Vector::Ones(kRows);
  std::vector<Index> labels(kRows);
  for (Index i = 0; i < kRows; ++i) labels[i] = i % 10;
  const Clusters clusters(labels);

  const Matrix bandwidths = cross_validate(x, ones, y, clusters, Vector::Zero(2), context);
  const GlobalLinear global(x, ones);
  const LocalLinear local(x, ones, bandwidths.row(3));
  for (const Smoother* smoother : std::vector<const Smoother*>{&global, &local}) {
    const Matrix fitted = smoother->predict(x, y, context);
    require(fitted.isApprox(smoother->weights(x, kRows, context) * y), "weights");
    require(jackknife(*smoother, x, y, clusters, context).freedom.minCoeff() >= 1, "errors");
  }
  const LocalLinear narrow(x, ones, Vector::Constant(2, 1e-4));
  require(jackknife(narrow, x, y, clusters, context).standard_errors.hasNaN(), "lone graphs");

  // The first column of the term rests on one cluster.
  Matrix basis = Matrix::Identity(kRows, 2);
  basis.col(1) = (ones - basis.col(0)).normalized();
  const Replicates replicates{99, 1, {}};
  require(permute_term(y, basis, 1, replicates, context).p_value > 0, "permuted term");
  require(bootstrap_term(y, basis, 2, clusters, replicates, context).directions == 1, "term");
}

}  // namespace graphmean
