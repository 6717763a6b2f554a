// From graphs to spectra.
#include <algorithm>
#include <cmath>
#include <vector>

#include "glue_graph.h"
#include "graph/degrees.h"
#include "spectrum/spectrum.h"
#include "stats/distances.h"
#include "support/accuracy.h"
#include "support/parallel.h"

using namespace graphmean;
using Rcpp::Named;

// `fetch(i)` gives graph i, or NULL to skip it. Eigenvalues stay NaN beyond the vertex count, and
// where the solver fails. Fetching overlaps with solving, and few graphs are in memory at a time.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_spectra(const Rcpp::Function& fetch, int count, int rank,
                       const Rcpp::List& control) {
  Context context = glue::as_context(control);
  std::vector<EdgeList> waiting(count);
  Matrix values = Matrix::Constant(count, rank, NAN);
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
    degrees.row(i) = degree_profile(graph);
    const Index available = std::min(rank, graph.vertices());
    try {
      values.row(i).head(available) = top_eigenpairs(graph, {available}, context).values;
    } catch (const NotConverged&) {
      values.row(i).setConstant(NAN);
    }
    context.finish_item();
  };
  parallel_for(context, count, work, prepare);
  return Rcpp::List::create(Named("values") = values, Named("vertices") = vertices,
                            Named("edges") = edges, Named("degrees") = degrees,
                            Named("loops") = loops, Named("repeats") = repeats);
}

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_eigenvectors(const Rcpp::List& graph, int rank, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return top_eigenpairs(Graph(glue::as_edge_list(graph)), {rank, true}, context).vectors;
}

// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector cpp_distances(const Eigen::MatrixXd& x, const Eigen::MatrixXd& y, bool lower,
                                  const Rcpp::List& control) {
  Context context = glue::as_context(control);
  Rcpp::NumericVector result =
      Rcpp::no_init(lower ? x.rows() * (x.rows() - 1) / 2 : x.rows() * y.rows());
  write_distances(x, y, lower, result.begin(), context);
  return result;
}

// [[Rcpp::export(rng = false)]]
double cpp_solver_noise(double size) { return solver_noise(size); }
