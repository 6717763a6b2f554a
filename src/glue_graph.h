// Graphs on their way between R and the core. Only the main thread may call these.
#pragma once

#include "glue.h"
#include "graph/graph.h"

namespace glue {

// `graph` has `vertices` and a two-column matrix of `ends`, counted from 1.
inline graphmean::EdgeList as_edge_list(const Rcpp::List& graph) {
  const Rcpp::NumericMatrix ends = graph["ends"];
  const std::size_t count = ends.nrow();
  graphmean::EdgeList list{Rcpp::as<int>(graph["vertices"]), std::vector<graphmean::Edge>(count)};
  const double* data = ends.begin();
  graphmean::Edge* edges = list.edges.data();
  const Eigen::Array2d last = Eigen::Array2d::Constant(list.vertices);
  Eigen::Array2d outside = Eigen::Array2d::Zero();
  for (std::size_t i = 0; i < count; ++i) {
    const Eigen::Array2d given(data[i], data[count + i]);
    const Eigen::Array2d inside = given.max(1).min(last);
    outside += (given - inside).abs();
    edges[i] = {static_cast<int>(inside[0]) - 1, static_cast<int>(inside[1]) - 1};
  }
  if (outside.sum() != 0) Rcpp::stop("an edge ends outside its graph");
  return list;
}

// The arguments of igraph::make_graph(). Frees the list.
inline Rcpp::List release(graphmean::EdgeList& list) {
  Rcpp::NumericVector ends = Rcpp::no_init(2 * static_cast<R_xlen_t>(list.edges.size()));
  double* end = ends.begin();
  for (const graphmean::Edge& edge : list.edges) {
    *end++ = edge.a + 1;
    *end++ = edge.b + 1;
  }
  list.edges = std::vector<graphmean::Edge>();
  return Rcpp::List::create(Rcpp::Named("vertices") = list.vertices, Rcpp::Named("edges") = ends);
}

}  // namespace glue
