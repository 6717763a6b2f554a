#include "stats/term_test.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

#include "stats/global_linear.h"
#include "support/dense.h"

namespace graphmean {
namespace {

// With this many clusters' worth of data behind a term, the wild bootstrap needs no second opinion.
constexpr double kManyClusters = 200;

// Standard normal numbers, by Marsaglia's polar method.
Matrix normal_matrix(Index rows, Index columns, Random& random) {
  Matrix normal(rows, columns);
  for (Index i = 0; i < normal.size();) {
    const double u = 2 * random.uniform() - 1;
    const double v = 2 * random.uniform() - 1;
    const double square = u * u + v * v;
    if (square >= 1 || square == 0) continue;
    const double factor = std::sqrt(-2 * std::log(square) / square);
    normal(i++) = u * factor;
    if (i < normal.size()) normal(i++) = v * factor;
  }
  return normal;
}

Matrix residuals_from(const Matrix& basis, const Matrix& y) {
  return y - basis * (basis.transpose() * y);
}

// In each column, a cluster's rows hold zeros or a unit pattern that the term has there: a constant
// or a trend, say. The term's estimate sees nothing else of the cluster.
Matrix patterns_of(const Matrix& term, const Clusters& clusters) {
  constexpr double kFaintest = 0.1;  // adjusting for other terms leaves traces of their patterns
  Matrix patterns(term.rows(), 0);
  for (Index cluster = 0; cluster < clusters.count(); ++cluster) {
    const std::vector<Index> members = clusters.members(cluster);
    const auto [strengths, own] = leverages(select_rows(term, members));
    const Index count = (strengths.array() >= kFaintest * strengths[0]).count();
    place_rows(own.leftCols(count), members, patterns);
  }
  return patterns;
}

// A row for each pattern of each cluster, with the component of `y` along it.
Matrix along(const Matrix& patterns, const Matrix& y, const Clusters& clusters) {
  Matrix rows(y.rows(), y.cols());
  Index filled = 0;
  for (Index j = 0; j < patterns.cols(); ++j) {
    const Matrix components = clusters.sums(patterns.col(j).asDiagonal() * y);
    const Vector lengths = clusters.sums(patterns.col(j).cwiseAbs2());
    for (Index cluster = 0; cluster < clusters.count(); ++cluster)
      if (lengths[cluster] > 0) rows.row(filled++) = components.row(cluster);
  }
  return rows.topRows(filled);
}

// A term, and the residuals of the model without it.
class Term {
 public:
  Term(const Matrix& spectra, const Matrix& basis, Index tested, const Clusters& clusters,
       Context& context)
      : basis_(basis),
        others_(basis.leftCols(basis.cols() - tested)),
        clusters_(clusters),
        patterns_(patterns_of(basis.rightCols(tested), clusters)),
        inflated_(undo_leverage(basis, basis.rightCols(tested), clusters, 0.5, context).residuals) {
    const Matrix term = basis.rightCols(tested);
    const Vector shares = clusters.sums(term.rowwise().squaredNorm()) / static_cast<double>(tested);
    effective_clusters_ = 1 / shares.squaredNorm();
    const Matrix plain = residuals_from(others_, spectra);
    const double noise = noise_variance(spectra);
    has_effect_ =
        (term.transpose() * plain).squaredNorm() > noise * static_cast<double>(term.rows());
    const Matrix rows = along(patterns_, plain, clusters);
    const Matrix transform = whitening(rows, noise);
    has_effect_ = has_effect_ && !transform.isZero(0);
    residuals_ = plain * transform;
    deviations_ = (rows * transform).colwise().norm();
    metrics_.setOnes(2, transform.cols());
    metrics_.row(0) = transform.colwise().squaredNorm().cwiseInverse();
  }

  double effective_clusters() const { return effective_clusters_; }

  double permutation_p_value(const Replicates& replicates, Context& context) const {
    const auto draw = [&](Index i) { return replicates.permuted(residuals_, i); };
    return p_value_under(draw, replicates.count, context);
  }

  // Multiplies each cluster's residuals by a normal number. Random signs would leave a few clusters
  // too few arrangements to show any effect, however large.
  double wild_p_value(const Replicates& replicates, Context& context) const {
    const Matrix errors = null_errors(context);
    const auto draw = [&](Index i) -> Matrix {
      Random random = replicates.random(i);
      return normal_by_cluster(1, random).col(0).asDiagonal() * errors;
    };
    return p_value_under(draw, replicates.count, context);
  }

  // Rotates the residuals along the term at random, which is exact for normal errors of one spread
  // (Langsrud 2005), and gives each row the spread of the rows that are like it in the design.
  double rotation_p_value(const Replicates& replicates, Context& context) const {
    const Vector spread = smoothed_spread(null_errors(context));
    const auto draw = [&](Index i) -> Matrix {
      Random random = replicates.random(replicates.count + i);
      Matrix frame = Matrix::Zero(residuals_.rows(), residuals_.cols());
      for (Index j = 0; j < patterns_.cols(); ++j)
        frame += patterns_.col(j).asDiagonal() * normal_by_cluster(frame.cols(), random);
      frame = residuals_from(others_, frame);
      const Eigen::LLT<Matrix> gram(frame.transpose() * frame);
      gram.matrixU().solveInPlace<Eigen::OnTheRight>(frame);
      return spread.asDiagonal() * frame * deviations_.asDiagonal();
    };
    return p_value_under(draw, replicates.count, context);
  }

 private:
  // Normal numbers, of which the rows of a cluster share one in each column.
  Matrix normal_by_cluster(Index columns, Random& random) const {
    const Matrix normal = normal_matrix(clusters_.count(), columns, random);
    return Matrix::NullaryExpr(clusters_.rows(), columns,
                               [&](Index i, Index j) { return normal(clusters_.of(i), j); });
  }

  Matrix null_errors(Context& context) const {
    return undo_leverage(others_, residuals_, clusters_, 0.5, context).residuals;
  }

  // The root mean square of the errors, weighted by the squares of each row of the hat matrix. For
  // a factor, that is the spread within the row's level.
  Vector smoothed_spread(const Matrix& errors) const {
    const Matrix squares = errors.cwiseAbs2() * metrics_.transpose();
    const Vector shares = squares * squares.colwise().sum().cwiseInverse().transpose();
    const Matrix moments = basis_.transpose() * (shares.asDiagonal() * basis_);
    const Eigen::ArrayXd leverage = basis_.rowwise().squaredNorm();
    const Eigen::ArrayXd sums = (basis_ * moments).cwiseProduct(basis_).rowwise().sum();
    return (leverage > 0).select((sums / leverage).abs().sqrt(), 0);
  }

  // One for each metric.
  Vector statistics(const Matrix& y) const {
    const Matrix effects = basis_.transpose() * y;
    const Matrix residuals = y - basis_ * effects;
    const Vector squares = effects.bottomRows(inflated_.cols()).colwise().squaredNorm();
    Vector expected = 1e-12 * squares;  // keeps the ratio finite for a perfect fit
    for (Index j = 0; j < inflated_.cols(); ++j)
      expected += clusters_.sums(inflated_.col(j).asDiagonal() * residuals).colwise().squaredNorm();
    const Eigen::ArrayXd ratio = (metrics_ * squares).cwiseQuotient(metrics_ * expected);
    // The logarithm gives an F ratio the shape of a chi-squared.
    return (ratio > 0).select((ratio / effective_clusters_).log1p(), 0);
  }

  double p_value_under(const std::function<Matrix(Index)>& draw, Index count,
                       Context& context) const {
    if (!has_effect_) return 1;
    const auto replicate = [&](Index i) { return statistics(draw(i)); };
    return p_value(strongest(resample(statistics(residuals_), count, replicate, context)));
  }

  const Matrix& basis_;
  Matrix others_;
  const Clusters& clusters_;
  Matrix patterns_;
  Matrix inflated_;  // the term's columns, which turn residuals into unbiased squared scores
  double effective_clusters_;
  bool has_effect_;    // beyond the eigensolver's error
  Matrix residuals_;   // whitened
  Vector deviations_;  // of their columns, along the term
  Matrix metrics_;     // the weights of their squared columns in the plain and the whitened metric
};

}  // namespace

TermTest permute_term(const Matrix& spectra, const Matrix& basis, Index tested,
                      const Replicates& replicates, Context& context) {
  const Clusters singles = Clusters::singles(spectra.rows());
  const Term term(spectra, basis, tested, singles, context);
  return {tested, term.permutation_p_value(replicates, context)};
}

TermTest bootstrap_term(const Matrix& spectra, const Matrix& basis, Index tested,
                        const Clusters& clusters, const Replicates& replicates, Context& context) {
  const Matrix blind = undo_leverage(basis, Matrix(basis.rows(), 0), clusters, 0, context).blind;
  Matrix unseen = Matrix::Zero(tested, tested);
  for (Index j = 0; j < blind.cols(); ++j) {
    const Matrix overlap = clusters.sums(blind.col(j).asDiagonal() * basis.rightCols(tested));
    unseen += overlap.transpose() * overlap;
  }
  const Eigenpairs contrasts = dense_eigenpairs(unseen, true);
  const Index seen = (contrasts.values.array() <= kLargestUnseen).count();
  if (seen == 0) return {0, NAN};
  Matrix seen_last = basis;
  seen_last.rightCols(tested) *= contrasts.vectors;

  // The wild bootstrap follows any spread and dependence, but rejects 10% to 18% of true nulls when
  // a few clusters carry the term. Rotation is right there, but knows no dependence. So both must
  // reject.
  const Term term(spectra, seen_last, seen, clusters, context);
  const double wild = term.wild_p_value(replicates, context);
  if (term.effective_clusters() >= kManyClusters) return {seen, wild};
  return {seen, std::max(wild, term.rotation_p_value(replicates, context))};
}

}  // namespace graphmean
