// From targets to kernels and graphs.
#include <optional>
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

// `fetch(i)` gives job i: a `target`, `tolerance`, `edges` and `degrees` to aim for, and a
// `kernel`, an `input` graph or both to start from.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_construct(const Rcpp::Function& fetch, int count, bool refined, bool per_vertex,
                         int seed, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  std::vector<Goal> goals(count);
  std::vector<Starts> starts(count);
  std::vector<Construction> built(count);
  const Prepare prepare = [&](std::size_t i) {
    const Rcpp::List job = fetch(i + 1);
    goals[i] = {Rcpp::as<Vector>(job["target"]), job["tolerance"], job["edges"],
                Rcpp::as<Vector>(job["degrees"])};
    if (!Rf_isNull(job["kernel"])) starts[i].kernel = as_block_model(job["kernel"]);
    if (!Rf_isNull(job["input"])) starts[i].input = glue::as_edge_list(job["input"]);
    return starts[i].input ? starts[i].input->edges.size() : 0;
  };
  const Task work = [&](std::size_t i) {
    Random random(seed, i);
    built[i] = refined ? refined_graph(std::move(starts[i]), goals[i], per_vertex, random, context)
                       : published_graph(starts[i].kernel.value(), goals[i].target.size(),
                                         per_vertex, random, context);
    context.finish_item();
  };
  parallel_for(context, count, work, prepare);
  Rcpp::List result(count);
  for (int i = 0; i < count; ++i) {
    result[i] = Rcpp::List::create(
        Named("graph") = glue::release(built[i].graph), Named("spectrum") = built[i].spectrum,
        Named("from_input") = built[i].from_input, Named("changed") = built[i].changed);
  }
  return result;
}
