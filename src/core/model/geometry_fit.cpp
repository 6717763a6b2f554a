#include "model/geometry_fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "graph/clustering.h"

namespace graphmean {
namespace {

// Draws are only compared, which takes two digits of their clustering.
constexpr double kWedgeSamples = 2000;
// Refinement mends this much error in the clustering at little cost, so it does not count.
constexpr double kClusteringSlack = 0.05;
// Past the slack, an error in the clustering counts as this much of one in the spectrum.
constexpr double kClusteringWeight = 0.5;
// A misfit that refinement removes in a step or two.
constexpr double kGoodMisfit = 0.04;
// A smaller reach adds no triangles, since the nearest vertices are then all taken.
constexpr double kLeastReach = 0.3;
// The clustering of a draw whose edges are all local, at the least reach, in each dimension.
constexpr std::array<double, 4> kMostClustering = {0, 0.62, 0.45, 0.36};
// All draws together may have about this many edges, within bounds on their number.
constexpr double kEdgeBudget = 5e4;

struct Trial {
  Geometry geometry;
  Graph graph;
  double clustering = 0;
  Vector spectrum;
  double misfit = HUGE_VAL;
};

// Local edges raise the eigenvalues after the first in proportion to their share q, and add
// clustering in proportion to q^3 / reach. So the spectrum sets q, and the clustering the reach.
class Fit {
 public:
  Fit(const DegreeModel& model, double clustering, const Target& target, Random& random,
      Context& context)
      : model_(model),
        clustering_(clustering),
        target_(target),
        random_(random),
        context_(context) {}

  Graph best_draw() {
    attempt({});
    plain_clustering_ = best_.clustering;
    const auto edges = static_cast<double>(best_.graph.edges());
    int trials = static_cast<int>(std::clamp(kEdgeBudget / (edges + 1), 2.0, 12.0));
    const double opposed = opposed_share();
    if (opposed > 0) attempt({1, 0, 1, opposed});
    const double local = local_share();
    if (local == 0 && !(added_clustering() > kClusteringSlack * clustering_)) trials = 0;
    // Only a line gives the highest clustering.
    const bool needs_line = added_clustering() > kMostClustering[2] * std::pow(local, 3);
    const std::array<int, 3> dimensions = {needs_line ? 1 : 2, needs_line ? 2 : 3,
                                           needs_line ? 3 : 1};
    for (const int dimension : dimensions) {
      Geometry geometry = with_reach({dimension, local, 1, opposed},
                                     kLeastReach * kMostClustering[dimension] * 1.5);
      for (int i = 0; i < 3 && trials > 0 && best_.misfit > kGoodMisfit; ++i, --trials) {
        geometry = attempt(geometry);
      }
    }
    return std::move(best_.graph);
  }

 private:
  double added_clustering() const { return clustering_ - plain_clustering_; }
  double level(const Vector& spectrum) const {
    return spectrum.segment(1, target_.rank() - 1).sum();
  }

  // What structure must supply for an eigenvalue, since noise adds about degree / value to it.
  double share_for(double value) const {
    const double first = std::max(target_.values[0], 1.0);
    const double noise = first * (1 - first / static_cast<double>(model_.degrees.size()));
    const double signal = (value + std::sqrt(std::max(value * value - 4 * noise, 0.0))) / 2;
    return std::clamp(signal / (first - noise / first + 1e-9), 0.0, 1.0);
  }

  double local_share() const {
    const bool too_low = level(target_.values) > (1 + kGoodMisfit) * level(best_.spectrum);
    return target_.rank() > 1 && too_low ? share_for(target_.values[1]) : 0;
  }

  // Opposed edges lower the smallest eigenvalue, and leave 1 - share^3 of the triangles.
  double opposed_share() const {
    const Index last = target_.values.size() - 1;
    if (target_.lowest > 0) {
      const bool too_high = target_.values[last] < (1 + kGoodMisfit) * best_.spectrum[last];
      return too_high ? share_for(-target_.values[last]) : 0;
    }
    const double surplus = -added_clustering() * count_wedges(best_.graph);
    const bool too_many =
        clustering_ < plain_clustering_ / 2 && surplus > static_cast<double>(best_.graph.edges());
    return too_many ? std::cbrt(1 - std::max(clustering_, 0.0) / plain_clustering_) : 0;
  }

  // Local edges add `yield` q^3 / reach to the clustering. If no reach will do, q must grow.
  Geometry with_reach(Geometry geometry, double yield) const {
    const double widest =
        static_cast<double>(model_.degrees.size()) / std::max(target_.values[0], 1.0);
    if (std::isnan(clustering_)) {
      geometry.reach = std::max(widest / static_cast<double>(target_.rank()), kLeastReach);
      return geometry;
    }
    const double wanted = std::max(added_clustering(), 0.2 * clustering_ + 1e-9);
    geometry.local =
        std::min(std::max(geometry.local, std::cbrt(wanted * kLeastReach / yield)), 1.0);
    geometry.reach =
        std::max(std::min(yield * std::pow(geometry.local, 3) / wanted, widest), kLeastReach);
    return geometry;
  }

  // Keeps the draw if it is the best yet, and gives the geometry to try next.
  Geometry attempt(Geometry geometry) {
    Trial trial{geometry, Graph(draw(model_, geometry, random_, context_)), 0, {}};
    trial.clustering = clustering(trial.graph, kWedgeSamples);
    trial.spectrum = rough_spectrum(trial.graph, target_, context_);
    // Sampling alone moves a clustering near zero by much of itself.
    const double error = std::abs(trial.clustering - clustering_) / (clustering_ + 0.01);
    trial.misfit = (trial.spectrum - target_.values).norm() / (target_.values.norm() + 1e-9) +
                   (error > kClusteringSlack ? kClusteringWeight * (error - kClusteringSlack) : 0);
    const double added = std::max(trial.clustering - plain_clustering_, 1e-6);
    const double yield = added * geometry.reach / std::pow(geometry.local + 1e-9, 3);
    if (target_.rank() > 1) {
      geometry.local *=
          std::clamp(level(target_.values) / (level(trial.spectrum) + 1e-9), 0.5, 2.0);
    }
    if (!(best_.misfit <= trial.misfit)) best_ = std::move(trial);
    return with_reach(geometry, yield);
  }

  const DegreeModel& model_;
  const double clustering_;
  const Target& target_;
  Random& random_;
  Context& context_;
  double plain_clustering_ = 0;
  Trial best_;
};

}  // namespace

Graph fitted_draw(const DegreeModel& model, double clustering, const Target& target, Random& random,
                  Context& context) {
  return Fit(model, clustering, target, random, context).best_draw();
}

}  // namespace graphmean
