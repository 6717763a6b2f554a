#include "stats/local_linear.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "support/parallel.h"

namespace graphmean {
namespace {

constexpr double kWidestCell = 1.5;     // in bandwidths; a plane serves no farther
constexpr double kLeastMass = 0.1;      // that of one graph at about two bandwidths
constexpr double kLargestVariance = 4;  // relative to that of one graph
constexpr double kRidge = 1e-12;  // lets a graph with no neighbours fit itself, and does no more

// A weighted least-squares plane, from the result of sum_moments().
class Plane {
 public:
  // `whole` is the sum of the weights before any rows were taken out.
  Plane(const Matrix& moments, double whole) : moments_(moments), ridge_(kRidge * whole) {
    Matrix gram = moments.leftCols(size());
    gram.diagonal().tail(size() - 1).array() += ridge_;
    solver_.compute(gram);
    // Below this, what is left after taking rows out is mostly rounding error.
    sound_ = gram(0, 0) > 1e-7 * whole && solver_.info() == Eigen::Success;
  }

  // The prediction at design `z` weighs each row by w z'loadings. NaN if the rows fix no plane
  // there.
  Vector loadings(const Vector& z) const {
    if (sound_) {
      Vector loadings = solver_.solve(z);
      const bool reproduces_planes = ridge_ * loadings.tail(size() - 1).norm() < 1e-3;
      if (reproduces_planes) return loadings;
    }
    return Vector::Constant(size(), NAN);
  }

  // Of that prediction, relative to one graph's.
  double variance(const Vector& loadings) const {
    return loadings.dot(moments_.middleCols(size(), size()).lazyProduct(loadings));
  }

  bool supports(const Vector& loadings) const {
    return moments_(0, 2 * size()) >= kLeastMass && variance(loadings) <= kLargestVariance;
  }

 private:
  Index size() const { return moments_.rows(); }

  const Matrix& moments_;
  double ridge_;
  Eigen::LLT<Matrix> solver_;
  bool sound_;
};

}  // namespace

// How finely points are grouped. Cells widen with the square of the number of covariates, or there
// would be nearly one for each point.
struct LocalLinear::Grain {
  Index least_cells;
  double width;   // in bandwidths, for one covariate
  double radius;  // beyond which rows may be ignored

  static Grain fine() { return {512, 0.15, 6.5}; }  // the kernel falls to 1e-9
  static Grain coarse() { return {32, 0.4, 3.5}; }  // and to 0.002
};

// A cell of points, and the rows of the sample around it.
struct LocalLinear::Window {
  std::vector<Index> points;
  Vector centre;
  Matrix designs;  // a column for each point
  std::vector<Index> rows;
};

// For each row, its prediction from the other clusters.
struct LocalLinear::Validation {
  Matrix errors;
  Vector variance;
  Eigen::ArrayXi supported;
};

LocalLinear::LocalLinear(const Matrix& x, const Vector& sample_weights, const Vector& bandwidths)
    : origin_(x.colwise().mean()),
      bandwidths_(bandwidths),
      reach_((deviations(x).array() / bandwidths.array()).min(1)),
      sample_weights_(sample_weights / sample_weights.mean()),
      x_(in_bandwidths(x)),
      tree_(x_, 1, kWidestCell) {}

Matrix LocalLinear::in_bandwidths(const Matrix& points) const {
  return (points.rowwise() - origin_) * bandwidths_.cwiseInverse().asDiagonal();
}

void LocalLinear::each_window(const Matrix& points, const Grain& grain,
                              const std::function<void(const Window&)>& visit,
                              Context& context) const {
  const double widest = grain.width * static_cast<double>(x_.cols() * x_.cols());
  const auto cells = PointTree(points, grain.least_cells, std::min(widest, kWidestCell)).cells();
  parallel_for(context, cells.size(), [&](std::size_t cell) {
    const Matrix own = select_rows(points, cells[cell]).transpose();
    const Vector centre = own.rowwise().mean();
    Matrix designs = Matrix::Ones(1 + own.rows(), own.cols());
    designs.bottomRows(own.rows()) = (own.colwise() - centre).array().colwise() / reach_.array();
    visit({cells[cell], centre, std::move(designs), tree_.near(centre, grain.radius)});
  });
}

Matrix LocalLinear::sum_moments(const Window& window, const Matrix& y, const VisitBlock& visit,
                                Context& context) const {
  constexpr Index kBlock = 256;  // rows, whose factors then stay in the cache
  const Index size = 1 + x_.cols();
  const auto total = static_cast<Index>(window.rows.size());
  Matrix moments = Matrix::Zero(size, 2 * size + 1 + y.cols());
  Matrix factors;
  Eigen::ArrayXd kernel;
  for (Index first = 0; first < total; first += kBlock) {
    context.checkpoint();
    const Index count = std::min(kBlock, total - first);
    const auto gather = [&](const auto& from, Index column) {
      for (Index i = 0; i < count; ++i) factors(i, column) = from[window.rows[first + i]];
      return factors.col(column).array();
    };
    factors.resize(count, moments.cols());
    factors.col(0).setOnes();
    kernel.setZero(count);
    for (Index j = 0; j < x_.cols(); ++j) {
      auto offsets = gather(x_.col(j), 1 + j);
      offsets -= window.centre[j];
      kernel -= 0.5 * offsets.square();
      offsets *= 1 / reach_[j];
    }
    auto weights = gather(sample_weights_, 2 * size);
    kernel = weights * kernel.exp();
    weights = weights.inverse();
    factors.middleCols(size, size) = kernel.matrix().asDiagonal() * factors.leftCols(size);
    for (Index j = 0; j < y.cols(); ++j) gather(y.col(j), 2 * size + 1 + j);
    moments += factors.middleCols(size, size).transpose().lazyProduct(factors);
    visit(first, factors);
  }
  return moments;
}

void LocalLinear::each_patch(const Matrix& points, const Visit& visit, Context& context) const {
  const Index size = 1 + x_.cols();
  const auto fit = [&](const Window& window) {
    Patch patch{window.points, window.rows, Matrix(window.rows.size(), size),
                Matrix::Constant(size, window.designs.cols(), NAN)};
    const auto keep_basis = [&](Index first, const Matrix& factors) {
      patch.basis.middleRows(first, factors.rows()) = factors.middleCols(size, size);
    };
    const Matrix moments = sum_moments(window, Matrix(), keep_basis, context);
    const Plane plane(moments, moments(0, 0));
    for (Index i = 0; i < window.designs.cols(); ++i) {
      const Vector loadings = plane.loadings(window.designs.col(i));
      if (plane.supports(loadings)) patch.loadings.col(i) = loadings;
    }
    if (!patch.rows.empty()) visit(patch);
  };
  each_window(in_bandwidths(points), Grain::fine(), fit, context);
}

LocalLinear::Validation LocalLinear::validate(const Matrix& y, const Clusters& clusters,
                                              const Grain& grain, Context& context) const {
  const Index size = 1 + x_.cols();
  const Matrix centred = y.rowwise() - y.colwise().mean();
  Validation result{Matrix::Constant(y.rows(), y.cols(), NAN), Vector::Constant(y.rows(), NAN),
                    Eigen::ArrayXi::Zero(y.rows())};
  const auto predict_cell = [&](const Window& window) {
    // The moments of each cluster that has a row in the cell.
    std::unordered_map<Index, Matrix> own(4 * window.points.size());
    const Matrix zero = Matrix::Zero(size, 2 * size + 1 + y.cols());
    for (const Index row : window.points) own.try_emplace(clusters.of(row), zero);
    const auto add_own = [&](Index first, const Matrix& factors) {
      for (Index i = 0; i < factors.rows(); ++i) {
        const auto found = own.find(clusters.of(window.rows[first + i]));
        if (found == own.end()) continue;
        found->second += factors.row(i).segment(size, size).transpose().lazyProduct(factors.row(i));
      }
    };
    const Matrix moments = sum_moments(window, centred, add_own, context);
    for (Index i = 0; i < window.designs.cols(); ++i) {
      const Index row = window.points[i];
      const Matrix others = moments - own.at(clusters.of(row));
      const Plane plane(others, moments(0, 0));
      const Vector loadings = plane.loadings(window.designs.col(i));
      result.errors.row(row) =
          centred.row(row) - loadings.transpose().lazyProduct(others.rightCols(y.cols()));
      result.variance[row] = plane.variance(loadings);
      result.supported[row] = plane.supports(loadings);
    }
  };
  each_window(x_, grain, predict_cell, context);
  return result;
}

LeftOut LocalLinear::left_out(const Matrix& y, const Clusters& clusters, Context& context) const {
  const Validation found = validate(y, clusters, Grain::fine(), context);
  LeftOut result{Matrix::Zero(y.rows(), y.cols()), Matrix::Zero(y.rows(), 1)};
  for (Index i = 0; i < y.rows(); ++i) {
    const double variance = found.variance[i];
    if (std::isnan(variance)) {
      result.blind(i, 0) = 1;
    } else {
      // The error of a far extrapolation would swamp what the residual says about its own graph.
      const double excess = (1 + std::max(variance, kLargestVariance)) / (1 + kLargestVariance);
      result.residuals.row(i) = found.errors.row(i) / std::sqrt(excess);
    }
  }
  return result;
}

Matrix LocalLinear::validation_errors(const Matrix& y, const Clusters& clusters,
                                      Context& context) const {
  Validation found = validate(y, clusters, Grain::coarse(), context);
  for (Index i = 0; i < y.rows(); ++i)
    if (found.supported[i] == 0) found.errors.row(i).setConstant(NAN);
  return found.errors;
}

Vector deviations(const Matrix& x) {
  return (x.rowwise() - x.colwise().mean()).colwise().norm() / std::sqrt(x.rows());
}

}  // namespace graphmean
