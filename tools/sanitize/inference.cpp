#include "checks.h"
#include "stats/centre.h"
#include "stats/changepoint.h"
#include "stats/distances.h"
#include "stats/group_test.h"

namespace graphmean {
namespace {

void check_groups(const Matrix& y, const Matrix& covariates, const Replicates& replicates,
                  Context& context) {
  const auto first = [](int count) { return Eigen::VectorXi::LinSpaced(count, 0, count - 1); };
  const std::vector<Comparison> comparisons{
      {first(40), first(40) / 10, y, covariates},
      {first(20), first(20) / 10, Matrix::Ones(20, 2), Matrix(20, 0)}};
  for (const auto difference : {Difference::kLocation, Difference::kSpread, Difference::kBoth}) {
    const GroupTests tests = test_groups(comparisons, 40, difference, replicates, context);
    require(tests.adjusted[0] >= tests.p_values[0] && tests.adjusted[1] == 1, "groups");
  }
}

void check_series(const Matrix& y, const Matrix& covariates, const Replicates& replicates,
                  Context& context) {
  Matrix bump(y.rows(), 6);
  bump << y, y.cwiseAbs2();
  bump.col(1) += 9 * y.col(2);
  bump.middleRows(10, 15).array() += 50;
  for (const bool dependent : {false, true}) {
    const SeriesSample series{bump, covariates, dependent, 2};
    require(find_changepoint(series, replicates, context).p_value < 0.1, "change point");
    require(find_segments(series, 0.05, replicates, context).cuts.size() >= 2, "segments");
  }
}

}  // namespace

void check_inference(Context& context) {
  Random random(4, 0);
  const Matrix y = Matrix::NullaryExpr(40, 3, [&] { return random.uniform(); });
  const Vector ones = Vector::Ones(40);
  const Replicates replicates{99, 1, {}};
  Vector distances(40 * 39 / 2);
  write_distances(y, y, true, distances.data(), context);
  require(distances.minCoeff() > 0, "distances");
  require(bootstrap_medians(y, ones, replicates, context).allFinite(), "bootstrap");
  const Matrix sizes = centred(y.col(0).cwiseAbs2()).normalized();
  for (const Matrix& covariates : {Matrix(40, 0), sizes}) {
    check_groups(y, covariates, replicates, context);
    check_series(y, covariates, {19, 1, {}}, context);
  }
}

}  // namespace graphmean
