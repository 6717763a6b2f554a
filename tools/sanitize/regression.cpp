#include "checks.h"
#include "stats/jackknife.h"
#include "stats/term_test.h"

namespace graphmean {

void check_regression(Context& context) {
  Random random(4, 0);
  const Matrix x = Matrix::NullaryExpr(40, 2, [&] { return random.uniform(); });
  const Matrix y = Matrix::NullaryExpr(40, 3, [&] { return random.uniform(); });
  const Vector ones = Vector::Ones(40);
  const Replicates replicates{99, 1, {}};
  std::vector<std::vector<Index>> clusters(10);
  for (Index i = 0; i < 40; ++i) clusters[i % 10].push_back(i);
  for (const Vector& width : {Vector(), cross_validate(x, ones, y, Vector::Zero(2), context)}) {
    const Smoother smoother(x, ones, width);
    const Matrix residuals = y - smoother.predict(x, y, context);
    require(jackknife(smoother, x, residuals, clusters, context).freedom.minCoeff() >= 1, "errors");
  }
  require(test_term(y, Matrix::Identity(40, 3), 1, 1, replicates, context).test.p_value > 0,
          "term");
}

}  // namespace graphmean
