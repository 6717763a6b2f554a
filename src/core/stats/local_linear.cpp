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

// A weighted least-squares plane. Over rows with design z and weight w, `moments` sums w z times
// (z, w z, the kernel over w, anything else).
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

// How finely points are grouped. Cells widen with each covariate, or there would be too many.
struct LocalLinear::Grain {
  Index least_cells;
  double width_per_covariate;  // in bandwidths
  double radius;               // beyond which rows may be ignored

  static Grain fine() { return {512, 0.25, 6.5}; }  // the kernel falls to 1e-9
  static Grain coarse() { return {32, 0.6, 3.5}; }  // and to 0.002
};

// A cell of points, and the rows of the sample around it.
struct LocalLinear::Window {
  Patch patch;
  Matrix designs;  // a column for each point
  Matrix factors;  // for each row, what Plane multiplies its basis by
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
                              const std::function<void(Window&)>& visit, Context& context) const {
  const Index covariates = x_.cols();
  const Index size = covariates + 1;
  const double widest = grain.width_per_covariate * static_cast<double>(covariates);
  auto cells = PointTree(points, grain.least_cells, std::min(widest, kWidestCell)).cells();
  parallel_for(context, cells.size(), [&](std::size_t cell) {
    const Matrix own = select_rows(points, cells[cell]);
    const Vector centre = own.colwise().mean();
    std::vector<Index> rows = tree_.near(centre, grain.radius);
    if (rows.empty()) return;
    const auto count = static_cast<Index>(rows.size());
    Matrix designs = Matrix::Ones(size, own.rows());
    Matrix factors(count, 2 * size + 1);
    Eigen::ArrayXd exponent = Eigen::ArrayXd::Zero(count);
    factors.col(0).setOnes();
    for (Index j = 0; j < covariates; ++j) {
      auto offsets = factors.col(j + 1).array();
      for (Index i = 0; i < count; ++i) offsets[i] = x_(rows[i], j) - centre[j];
      exponent -= 0.5 * offsets.square();
      offsets *= 1 / reach_[j];
      designs.row(j + 1) = (own.col(j).array() - centre[j]) / reach_[j];
    }
    const Vector weights = select_rows(sample_weights_, rows);
    const Vector weighted_kernel = weights.array() * exponent.exp();
    Matrix basis = weighted_kernel.asDiagonal() * factors.leftCols(size);
    factors.middleCols(size, size) = basis;
    factors.col(2 * size) = weights.cwiseInverse();
    Window window{{std::move(cells[cell]), std::move(rows), std::move(basis), {}},
                  std::move(designs),
                  std::move(factors)};
    visit(window);
  });
}

void LocalLinear::each_patch(const Matrix& points, const Visit& visit, Context& context) const {
  const auto fit = [&](Window& window) {
    Patch& patch = window.patch;
    const Matrix moments = patch.basis.transpose().lazyProduct(window.factors);
    const Plane plane(moments, moments(0, 0));
    patch.loadings.setConstant(window.designs.rows(), window.designs.cols(), NAN);
    for (Index i = 0; i < window.designs.cols(); ++i) {
      const Vector loadings = plane.loadings(window.designs.col(i));
      if (plane.supports(loadings)) patch.loadings.col(i) = loadings;
    }
    visit(patch);
  };
  each_window(in_bandwidths(points), Grain::fine(), fit, context);
}

LocalLinear::Validation LocalLinear::validate(const Matrix& y, const Clusters& clusters,
                                              const Grain& grain, Context& context) const {
  const Matrix centred = y.rowwise() - y.colwise().mean();
  Validation result{Matrix::Constant(y.rows(), y.cols(), NAN), Vector::Constant(y.rows(), NAN),
                    Eigen::ArrayXi::Zero(y.rows())};
  const auto predict_cell = [&](Window& window) {
    const Patch& patch = window.patch;
    Matrix factors(patch.basis.rows(), window.factors.cols() + y.cols());
    factors << window.factors, select_rows(centred, patch.rows);
    const Matrix moments = patch.basis.transpose().lazyProduct(factors);
    std::unordered_map<Index, Matrix> without;
    for (const Index point : patch.points) without.try_emplace(clusters.of(point), moments);
    for (Index i = 0; i < factors.rows(); ++i) {
      const auto found = without.find(clusters.of(patch.rows[i]));
      if (found != without.end())
        found->second -= patch.basis.row(i).transpose().lazyProduct(factors.row(i));
    }
    for (Index i = 0; i < window.designs.cols(); ++i) {
      const Index row = patch.points[i];
      const Matrix& others = without.at(clusters.of(row));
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
