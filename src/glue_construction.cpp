// From targets to kernels and graphs.
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "glue_graph.h"
#include "model/expected_spectrum.h"
#include "model/kernel_fit.h"
#include "search/construction.h"
#include "support/parallel.h"

using namespace graphmean;
using Rcpp::Named;

namespace {

BlockModel as_block_model(const Rcpp::List& kernel) {
  return {Rcpp::as<Vector>(kernel["sizes"]), Rcpp::as<Matrix>(kernel["probabilities"])};
}

// R counts from 1.
std::vector<Vertex> as_vertices(SEXP numbers) {
  auto vertices = Rcpp::as<std::vector<Vertex>>(numbers);
  for (Vertex& v : vertices) {
    if (v < 1) Rcpp::stop("a vertex has no number");
    --v;
  }
  return vertices;
}

// `fetch(k)` gives the `graph` and the shared `ids` of the vertices for column k of the weights.
Pool as_pool(const Rcpp::List& sample, Context& context) {
  const Rcpp::Function fetch = sample["fetch"];
  const auto sample_weights = Rcpp::as<Matrix>(sample["sample_weights"]);
  Pool pool(sample_weights.rows(), sample["weighted"]);
  for (Index k = 0; k < sample_weights.cols(); ++k) {
    context.checkpoint();
    const Rcpp::List member = fetch(k + 1);
    pool.add(glue::as_graph(member["graph"]), as_vertices(member["ids"]), sample_weights.col(k));
  }
  return pool;
}

Goal as_goal(const Rcpp::List& goal) {
  return {{Rcpp::as<Vector>(goal["target"]), Rcpp::as<int>(goal["lowest"])},
          goal["tolerance"],
          goal["standard_error"],
          goal["weighted"],
          goal["vertices"],
          goal["edges"],
          as_traits(Rcpp::as<Vector>(goal["degrees"]), Rcpp::as<Vector>(goal["traits"]))};
}

std::unique_ptr<Start> as_start(const Rcpp::List& start, const std::optional<Pool>& pool,
                                Index goal) {
  const std::string kind = start["kind"];
  if (kind == "consensus")
    return consensus_start(pool.value(), goal, as_vertices(start["members"]));
  if (kind == "kernel") return kernel_start(as_block_model(start["kernel"]));
  if (kind == "published") return published_start(as_block_model(start["kernel"]));
  if (kind == "sample") return input_start(glue::as_graph(start["graph"]));
  return model_start();
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Eigen::VectorXd cpp_expected_spectrum(const Rcpp::List& kernel, bool correct,
                                      const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return expected_spectrum(as_block_model(kernel), correct, context);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_draw(const Rcpp::List& kernel, int count, int seed, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  const BlockModel model = as_block_model(kernel);
  std::vector<EdgeList> graphs(count);
  parallel_for(context, count, [&](std::size_t i) {
    Random random(seed, i);
    graphs[i] = draw(model, random, context);
    context.finish_item();
  });
  Rcpp::List result(count);
  for (int i = 0; i < count; ++i) result[i] = glue::release(graphs[i]);
  return result;
}

// One kernel per row of `targets`. Unless `sizes` are given, they are equal, or with `resize`
// fitted where need be.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_fit_kernels(const Eigen::MatrixXd& targets, const Eigen::VectorXd& vertices,
                           const Eigen::VectorXd& edges, const Eigen::VectorXd& sizes, bool correct,
                           bool resize, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  std::vector<KernelFit> fits(targets.rows());
  parallel_for(context, fits.size(), [&](std::size_t item) {
    const auto i = static_cast<Index>(item);
    const KernelGoal goal{targets.row(i), vertices[i], edges[i], correct};
    const Vector fixed = sizes.size() > 0 ? sizes : equal_sizes(vertices[i], targets.cols());
    fits[i] = resize ? fit_kernel(goal, context) : fit_kernel(goal, fixed, context);
    context.finish_item();
  });
  Rcpp::List result(fits.size());
  for (Index i = 0; i < targets.rows(); ++i) {
    result[i] = Rcpp::List::create(Named("sizes") = fits[i].model.sizes,
                                   Named("probabilities") = fits[i].model.probabilities,
                                   Named("misfit") = fits[i].misfit);
  }
  return result;
}

// `fetch(i)` gives the `goal` and the `start` of job i. A consensus needs the `sample` too.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_construct(const Rcpp::Function& fetch, int count,
                         const Rcpp::Nullable<Rcpp::List>& sample, int seed,
                         const Rcpp::List& control) {
  Context context = glue::as_context(control);
  std::optional<Pool> pool;
  if (sample.isNotNull()) pool = as_pool(sample.get(), context);
  std::vector<Goal> goals(count);
  std::vector<std::unique_ptr<Start>> starts(count);
  std::vector<Construction> built(count);
  const Prepare prepare = [&](std::size_t i) {
    const Rcpp::List job = fetch(i + 1);
    goals[i] = as_goal(job["goal"]);
    starts[i] = as_start(job["start"], pool, static_cast<Index>(i));
    return static_cast<std::size_t>(goals[i].edges);
  };
  const Task work = [&](std::size_t i) {
    Random random(seed, i);
    built[i] = construct(goals[i], *std::exchange(starts[i], nullptr), random, context);
    context.finish_item();
  };
  parallel_for(context, count, work, prepare);
  Rcpp::List result(count);
  for (int i = 0; i < count; ++i) {
    result[i] = Rcpp::List::create(
        Named("graph") = glue::release(built[i].graph), Named("spectrum") = built[i].spectrum,
        Named("changed") = built[i].changed, Named("frequencies") = built[i].frequencies,
        Named("invented") = static_cast<double>(built[i].invented),
        Named("dropped") = static_cast<double>(built[i].dropped));
  }
  return result;
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_exact_traits(const Rcpp::List& graph) {
  const Traits traits = traits_of(glue::as_graph(graph), true);
  return Rcpp::List::create(Named("degrees") = traits.degrees, Named("traits") = traits.flat());
}
