#include "stats/group_test.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <numeric>
#include <stdexcept>

#include "stats/group_moments.h"

namespace graphmean {
namespace {

using Array = Eigen::ArrayXd;

// One way of looking for a difference, in rows that are exchangeable when there is none.
struct View {
  Matrix rows;
  Difference difference;
  double noise;  // a floor on variances, which keeps a statistic finite when graphs are all alike
};

double scatter(const Matrix& points, const Array& weights) {
  const Eigen::RowVectorXd centre = weights.matrix().transpose() * points / weights.sum();
  return weights.matrix().dot((points.rowwise() - centre).rowwise().squaredNorm());
}

// Weighing each mean by its precision, as Welch does, holds the size under unequal spreads.
double location_statistic(const Grouping& grouping, const Grouping::Fit& fit, double noise) {
  return scatter(fit.means, 1 / grouping.mean_variances(grouping.row_variances(fit).max(noise)));
}

double spread_statistic(const Grouping& grouping, const Grouping::Fit& fit, const View& view) {
  const Matrix squares = fit.residuals.rowwise().squaredNorm();
  const Matrix variances = grouping.means(squares).cwiseMax(view.noise);
  const Array dispersions = grouping.means(grouping.deviations(squares, variances).cwiseAbs2())
                                .cwiseMax(view.noise * variances.maxCoeff());
  // This equals N U / sum(l / v), with U the sum over pairs of groups.
  const double spread = scatter(variances, grouping.sizes() / dispersions);
  if (view.difference == Difference::kSpread) return spread;
  const double size = grouping.sizes().sum();
  const Array shares = grouping.sizes() / size;
  const double between = scatter(fit.means, shares);
  return spread + size * between * between / (shares.square() * dispersions).sum();
}

// Whitening around the plain mean would favour the observed groups when their spreads differ: the
// error of that mean is a direction in which the tight group agrees, and whitening brings it out.
// So the centre gives less weight to rows far from it. It knows no groups, and the test stays
// exact.
Matrix whitened(const Matrix& rows, const Matrix& covariates, double noise) {
  constexpr int kRounds = 4;  // the weights have nearly settled by then
  Matrix design(rows.rows(), 1 + covariates.cols());
  design.col(0).setOnes();
  design.rightCols(covariates.cols()) = covariates;
  Matrix deviations = rows, map = whitening(rows, noise);
  for (int round = 0; round < kRounds && !map.isZero(0); ++round) {
    const Array squares = (deviations * map).rowwise().squaredNorm();
    // In few dimensions a row is often near the centre by chance, and the floor limits its weight.
    const Vector weights = 1 / (squares + squares.mean() / static_cast<double>(map.cols()));
    const Matrix weighted = design.transpose() * weights.asDiagonal();
    deviations = rows - design * (weighted * design).ldlt().solve(weighted * rows);
    map = whitening(deviations, noise);
  }
  return rows * map;
}

// The views of one comparison. The first gives the statistic that is reported.
class Views {
 public:
  Views(const Comparison& comparison, Index size, Difference difference);

  Index count() const { return static_cast<Index>(views_.size()); }
  double observed() const { return statistic(views_[0], views_[0].rows); }

  // The statistics after a permutation of the whole sample, as likelihood ratios per graph.
  Vector ratios(const std::vector<Index>& permutation) const;

 private:
  double statistic(const View& view, const Matrix& rows) const;
  void add(const Matrix& rows, Difference difference, double noise);

  Grouping grouping_;
  Eigen::VectorXi members_;
  Eigen::VectorXi row_of_;  // for each graph of the sample, or -1
  std::vector<View> views_;
};

Views::Views(const Comparison& comparison, Index size, Difference difference)
    : grouping_(comparison.groups, comparison.covariates),
      members_(comparison.members),
      row_of_(Eigen::VectorXi::Constant(size, -1)) {
  for (int i = 0; i < members_.size(); ++i) row_of_[members_[i]] = i;
  const Matrix& covariates = comparison.covariates;
  const bool adjusted = covariates.cols() > 0;
  // What is permuted is the residuals of the model without groups (Freedman and Lane 1983).
  const auto residuals = [&](const Matrix& rows) -> Matrix {
    const Matrix deviations = centred(rows);
    return deviations - covariates * (covariates.transpose() * deviations);
  };
  const double noise = noise_variance(comparison.spectra);
  const Matrix rows = residuals(comparison.spectra);
  if (difference != Difference::kSpread) {
    add(rows, adjusted ? Difference::kLocation : difference, noise);
    add(whitened(rows, covariates, noise), Difference::kLocation,
        noise_variance(Matrix::Ones(1, 1)));
  }
  // Without their means, groups that differ in location alone are still exchangeable.
  const Grouping::Fit fit = grouping_.fit(rows);
  if (difference == Difference::kSpread && !adjusted) add(fit.residuals, difference, noise);
  // The spread depends on the covariates too, so distances are compared as Levene does.
  if (difference != Difference::kLocation && adjusted) {
    add(residuals(grouping_.row_variances(fit).sqrt()), Difference::kLocation, noise);
  }
}

void Views::add(const Matrix& rows, Difference difference, double noise) {
  const bool varies = rows.squaredNorm() > noise * static_cast<double>(rows.rows());
  views_.push_back({varies ? rows : Matrix::Zero(rows.rows(), 1), difference, noise});
}

double Views::statistic(const View& view, const Matrix& rows) const {
  const Grouping::Fit fit = grouping_.fit(rows);
  return view.difference == Difference::kLocation ? location_statistic(grouping_, fit, view.noise)
                                                  : spread_statistic(grouping_, fit, view);
}

Vector Views::ratios(const std::vector<Index>& permutation) const {
  // Following each cycle to its next member permutes the members among themselves, uniformly and
  // within any blocks. So graphs of other groups, however different, cannot disturb this test.
  std::vector<Index> order(members_.size());
  for (Index i = 0; i < members_.size(); ++i) {
    Index next = permutation[members_[i]];
    while (row_of_[next] < 0) next = permutation[next];
    order[i] = row_of_[next];
  }
  Vector ratios(count());
  for (Index v = 0; v < count(); ++v) {
    const double value = statistic(views_[v], select_rows(views_[v].rows, order));
    ratios[v] = std::log1p(value / static_cast<double>(members_.size()));
  }
  return ratios;
}

void check(const Comparison& comparison, Index size) {
  const Index rows = comparison.members.size();
  if (rows == 0 || comparison.groups.size() != rows || comparison.spectra.rows() != rows ||
      comparison.covariates.rows() != rows || comparison.members.minCoeff() < 0 ||
      comparison.members.maxCoeff() >= size) {
    throw std::invalid_argument("a comparison does not fit the sample");
  }
}

}  // namespace

GroupTests test_groups(const std::vector<Comparison>& comparisons, Index size,
                       Difference difference, const Replicates& replicates, Context& context) {
  const auto count = static_cast<Index>(comparisons.size());
  std::vector<Views> views;
  std::vector<Index> starts{0};
  for (const Comparison& comparison : comparisons) {
    context.checkpoint();
    check(comparison, size);
    views.emplace_back(comparison, size, difference);
    starts.push_back(starts.back() + views.back().count());
  }
  const auto ratios = [&](const std::vector<Index>& permutation) {
    Vector all(starts.back());
    for (Index c = 0; c < count; ++c) {
      all.segment(starts[c], views[c].count()) = views[c].ratios(permutation);
    }
    return all;
  };
  std::vector<Index> identity(size);
  std::iota(identity.begin(), identity.end(), 0);
  const auto replicate = [&](Index i) { return ratios(replicates.permutation(size, i)); };
  const Matrix table = resample(ratios(identity), replicates.count, replicate, context);

  GroupTests tests{Vector(count), Vector(count), {}};
  Matrix scores(table.rows(), count);
  for (Index c = 0; c < count; ++c) {
    scores.col(c) = strongest(table.middleCols(starts[c], views[c].count()));
    tests.statistics[c] = views[c].observed();
    tests.p_values[c] = p_value(scores.col(c));
  }
  tests.adjusted = step_down(scores);
  return tests;
}

}  // namespace graphmean
