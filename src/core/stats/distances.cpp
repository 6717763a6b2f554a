#include "stats/distances.h"

#include "support/parallel.h"

namespace graphmean {

void write_distances(const Matrix& x, const Matrix& y, bool lower, double* out, Context& context) {
  parallel_for(context, y.rows(), [&](std::size_t item) {
    const auto j = static_cast<Index>(item);
    const Index rows = lower ? x.rows() - j - 1 : x.rows();
    Eigen::Map<Eigen::ArrayXd> column(out + j * x.rows() - (lower ? j * (j + 1) / 2 : 0), rows);
    column.setZero();
    for (Index k = 0; k < x.cols(); ++k) column += (x.col(k).tail(rows).array() - y(j, k)).square();
    column = column.sqrt();
    context.finish_item();
  });
}

}  // namespace graphmean
