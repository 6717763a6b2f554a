#include "search/start.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "model/geometry_fit.h"
#include "model/weight_model.h"
#include "support/parallel.h"

namespace graphmean {
namespace {

// The most frequent pairs suit a sample that agrees on its edges, and a plain draw one that agrees
// only on blocks. The sharpest draw that comes within this share of the target's length is taken.
constexpr std::array<double, 5> kBlurs = {0, 0.25, 0.5, 0.75, 1};
constexpr double kWithinReach = 0.2;

class ConsensusStart : public Start {
 public:
  ConsensusStart(const Pool& pool, Index goal, std::vector<Vertex> members)
      : pool_(pool), goal_(goal), members_(std::move(members)) {}

  Graph first_graph(const Goal& goal, Random& /*random*/, Context& context) override {
    consensus_.emplace(pool_, goal_, members_, goal.edges);
    // Weights can make up any difference, and keep the average's pattern as they do.
    if (goal.weighted) return consensus_->draw(0);
    Graph best;
    double least_gap = HUGE_VAL;
    for (const double blur : kBlurs) {
      Graph drawn = consensus_->draw(blur);
      const double gap = (rough_spectrum(drawn, goal.target, context) - goal.target.values).norm();
      if (gap < least_gap) best = std::move(drawn);
      least_gap = std::min(least_gap, gap);
      if (gap <= kWithinReach * goal.target.values.norm()) break;
    }
    return best;
  }

  bool is_lifelike() const override { return false; }
  const Consensus* consensus() const override { return consensus_ ? &*consensus_ : nullptr; }

 private:
  const Pool& pool_;
  Index goal_;
  std::vector<Vertex> members_;
  std::optional<Consensus> consensus_;
};

class KernelStart : public Start {
 public:
  explicit KernelStart(BlockModel kernel) : kernel_(std::move(kernel)) {}
  Graph first_graph(const Goal& /*goal*/, Random& random, Context& context) override {
    return Graph(draw(kernel_, random, context));
  }
  bool is_lifelike() const override { return false; }

 private:
  BlockModel kernel_;
};

class PublishedStart : public KernelStart {
 public:
  using KernelStart::KernelStart;

  Graph first_graph(const Goal& goal, Random& random, Context& context) override {
    constexpr Index kDraws = 5;
    const std::uint64_t seed = random.next();
    std::array<Graph, kDraws> draws;
    Matrix spectra(goal.target.values.size(), kDraws);
    parallel_for(context, kDraws, [&](std::size_t i) {
      Random stream(seed, i);
      draws[i] = KernelStart::first_graph(goal, stream, context);
      spectra.col(static_cast<Index>(i)) = true_spectrum(draws[i], goal.target, context);
    });
    // The least sum of squared distances to the others is the least distance to their mean.
    Index best = 0;
    const Vector mean = spectra.rowwise().mean();
    (spectra.colwise() - mean).colwise().squaredNorm().minCoeff(&best);
    return std::move(draws[best]);
  }
};

class ModelStart : public Start {
 public:
  Graph first_graph(const Goal& goal, Random& random, Context& context) override {
    const DegreeModel model = degree_model(goal.traits, goal.vertices, goal.edges, random);
    const double clustering = std::clamp(goal.traits.clustering, 0.0, 1.0);
    if (!goal.weighted) return fitted_draw(model, clustering, goal.target, random, context);
    const Graph edges =
        fitted_draw(model, clustering, unweighted(goal.target, model), random, context);
    return with_drawn_weights(edges, goal.traits, goal.target, random, context);
  }

  bool is_random() const override { return true; }

 private:
  // The target in proportion, with the first value that these degrees give without weights.
  static Target unweighted(Target target, const DegreeModel& model) {
    const Vector degrees =
        Eigen::VectorXi::Map(model.degrees.data(), static_cast<Index>(model.degrees.size()))
            .cast<double>();
    const double first = degrees.squaredNorm() / std::max(degrees.sum(), 1.0);
    if (target.values[0] > 0) target.values *= first / target.values[0];
    return target;
  }
};

class InputStart : public Start {
 public:
  explicit InputStart(Graph input) : input_(std::move(input)) {}

  Graph first_graph(const Goal& goal, Random& /*random*/, Context& /*context*/) override {
    if (input_.vertices() >= goal.vertices) return std::move(input_);
    EdgeList padded = input_.edge_list();
    padded.vertices = goal.vertices;
    return Graph(padded);
  }

 private:
  Graph input_;
};

}  // namespace

std::unique_ptr<Start> consensus_start(const Pool& pool, Index goal, std::vector<Vertex> members) {
  return std::make_unique<ConsensusStart>(pool, goal, std::move(members));
}

std::unique_ptr<Start> kernel_start(BlockModel kernel) {
  return std::make_unique<KernelStart>(std::move(kernel));
}

std::unique_ptr<Start> published_start(BlockModel kernel) {
  return std::make_unique<PublishedStart>(std::move(kernel));
}

std::unique_ptr<Start> model_start() { return std::make_unique<ModelStart>(); }

std::unique_ptr<Start> input_start(Graph input) {
  return std::make_unique<InputStart>(std::move(input));
}

}  // namespace graphmean
