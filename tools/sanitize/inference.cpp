#include "checks.h"
#include "stats/centre.h"
#include "stats/changepoint.h"
#include "stats/distances.h"
#include "stats/group_test.h"

namespace graphmean {

void check_inference(Context& context) {
  Random random(4, 0);
  const Matrix y = Matrix::NullaryExpr(40, 3, [&] { return random.uniform(); });
  const Vector ones = Vector::Ones(40);
  const Replicates replicates{99, 1, {}};
  Vector distances(40 * 39 / 2);
  write_distances(y, y, true, distances.data(), context);
  require(distances.minCoeff() > 0, "distances");
  const Eigen::VectorXi groups = Eigen::VectorXi::LinSpaced(40, 0, 3);
  for (const auto difference : {Difference::kLocation, Difference::kSpread, Difference::kBoth}) {
    require(test_groups(y, groups, difference, replicates, context).p_value > 0, "groups");
  }
  for (const bool flag : {false, true}) {
    require(find_changepoint(y, 2, flag, replicates, context).before >= 2, "change point");
    require(bootstrap_centres(y, ones, flag, replicates, context).allFinite(), "bootstrap");
  }
}

}  // namespace graphmean
