#include "stats/group_test.h"

namespace graphmean {
namespace {

using Array = Eigen::ArrayXd;

struct Moments {
  Array sizes;
  Matrix means;
  Matrix residuals;
  Array variances;    // Fréchet variances
  Array dispersions;  // the variances of the squared distances to the means
};

// The floors keep every statistic finite when the graphs of a group are all alike.
Moments moments(const Matrix& spectra, const Eigen::VectorXi& groups, double noise) {
  const Index count = groups.maxCoeff() + 1;
  const auto group_sums = [&](const auto& values) {
    Array sums = Array::Zero(count);
    for (Index i = 0; i < groups.size(); ++i) sums[groups[i]] += values[i];
    return sums;
  };
  Moments m{group_sums(Array::Ones(groups.size())), Matrix(count, spectra.cols()), spectra, {}, {}};
  Array squares = Array::Zero(groups.size());
  for (Index j = 0; j < spectra.cols(); ++j) {
    m.means.col(j) = group_sums(spectra.col(j)) / m.sizes;
    for (Index i = 0; i < groups.size(); ++i) m.residuals(i, j) -= m.means(groups[i], j);
    squares += m.residuals.col(j).array().square();
  }
  m.variances = (group_sums(squares) / m.sizes).max(noise);
  for (Index i = 0; i < groups.size(); ++i) squares[i] -= m.variances[groups[i]];
  m.dispersions = (group_sums(squares.square()) / m.sizes).max(noise * m.variances.maxCoeff());
  return m;
}

double scatter(const Matrix& points, const Array& weights) {
  const Eigen::RowVectorXd centre = weights.matrix().transpose() * points / weights.sum();
  return weights.matrix().dot((points.rowwise() - centre).rowwise().squaredNorm());
}

double statistic(const Moments& m, Difference difference) {
  // Weighing each mean by its precision, as Welch does, holds the size under unequal spreads.
  if (difference == Difference::kLocation) return scatter(m.means, (m.sizes - 1) / m.variances);
  // This equals N U / sum(l / v), with U the sum over pairs of groups.
  const double spread = scatter(m.variances.matrix(), m.sizes / m.dispersions);
  if (difference == Difference::kSpread) return spread;
  const Array shares = m.sizes / m.sizes.sum();
  const double between = scatter(m.means, shares);
  return spread + m.sizes.sum() * between * between / (shares.square() * m.dispersions).sum();
}

}  // namespace

Test test_groups(const Matrix& spectra, const Eigen::VectorXi& groups, Difference difference,
                 const Replicates& replicates, Context& context) {
  const double noise = noise_variance(spectra);
  // Without their means, groups that differ in location alone are still exchangeable.
  const Matrix rows = difference == Difference::kSpread ? moments(spectra, groups, noise).residuals
                                                        : centred(spectra);
  if (rows.rowwise().squaredNorm().mean() <= noise) return {};
  const auto of = [&](const Matrix& y) { return statistic(moments(y, groups, noise), difference); };
  const auto replicate = [&](Index i) { return of(replicates.permuted(rows, i)); };
  return resampling_test(of(rows), replicates.count, replicate, context);
}

}  // namespace graphmean
