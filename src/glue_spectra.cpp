// From graphs to spectra.
#include <algorithm>
#include <cmath>
#include <vector>

#include "glue_graph.h"
#include "graph/traits.h"
#include "spectrum/spectrum.h"
#include "support/accuracy.h"
#include "support/parallel.h"

using namespace graphmean;
using Rcpp::Named;

// `fetch(i)` gives graph i, or NULL to skip it. Eigenvalues stay NaN
// where the solver fails. Fetching overlaps with solving, and few graphs are in memory at a time.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_spectra(const Rcpp::Function& fetch, int count, int rank, int lowest,
                       const Rcpp::List& control) {
  Context context = glue::as_context(control);
  std::vector<EdgeList> waiting(count);
  Matrix values = Matrix::Constant(count, rank + lowest, NAN);
  Matrix traits = Matrix::Zero(count, Traits::kFlatSize);
  Matrix degrees = Matrix::Zero(count, kProfileBins);
  Vector vertices = Vector::Zero(count);
  Vector edges = Vector::Zero(count);
  Vector loops = Vector::Zero(count);
  Vector repeats = Vector::Zero(count);
  const Prepare prepare = [&](std::size_t i) {
    const Rcpp::RObject graph = fetch(i + 1);
    if (!graph.isNULL()) waiting[i] = glue::as_edge_list(Rcpp::List(graph));
    return waiting[i].edges.size();
  };
  const Task work = [&](std::size_t item) {
    const auto i = static_cast<Index>(item);
    const std::vector<Edge>& listed = waiting[i].edges;
    const Graph graph(waiting[i]);
    vertices[i] = graph.vertices();
    edges[i] = static_cast<double>(graph.edges());
    if (graph.edges() < listed.size()) {
      loops[i] = static_cast<double>(
          std::count_if(listed.begin(), listed.end(), [](Edge edge) { return edge.a == edge.b; }));
      repeats[i] = static_cast<double>(listed.size()) - edges[i] - loops[i];
    }
    waiting[i] = EdgeList();
    const Traits own = traits_of(graph);
    degrees.row(i) = own.degrees;
    traits.row(i) = own.flat();
    try {
      values.row(i) = spectrum_of(graph, rank, lowest, context);
    } catch (const NotConverged&) {
      values.row(i).setConstant(NAN);
    }
    context.finish_item();
  };
  parallel_for(context, count, work, prepare);
  return Rcpp::List::create(Named("values") = values, Named("vertices") = vertices,
                            Named("edges") = edges, Named("degrees") = degrees,
                            Named("traits") = traits, Named("loops") = loops,
                            Named("repeats") = repeats);
}

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_eigenvectors(const Rcpp::List& graph, int rank, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return top_eigenpairs(Graph(glue::as_edge_list(graph)), {rank, true}, context).vectors;
}
