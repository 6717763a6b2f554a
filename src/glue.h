// Conversions between R's objects and the core's. Only the main thread may call these.
#pragma once

#include <RcppEigen.h>

#include <cstddef>

#include "core/block_model.h"
#include "core/context.h"
#include "core/graph.h"

namespace glue {

// `control` comes from local_control().
inline graphmean::Context as_context(const Rcpp::List& control) {
  const Rcpp::Function report = control["report"];
  return graphmean::Context(Rcpp::as<int>(control["threads"]), [report](std::size_t finished) {
    Rcpp::checkUserInterrupt();
    report(static_cast<double>(finished));
  });
}

// `graph` has `vertices` and a two-column matrix of `ends`, counted from 1.
inline graphmean::EdgeList as_edge_list(const Rcpp::List& graph) {
  const Rcpp::NumericMatrix ends = graph["ends"];
  const std::size_t count = ends.nrow();
  graphmean::EdgeList list{Rcpp::as<int>(graph["vertices"]), std::vector<graphmean::Edge>(count)};
  const double* data = ends.begin();
  const double vertices = list.vertices;
  for (std::size_t i = 0; i < count; ++i) {
    const double a = data[i];
    const double b = data[count + i];
    if (!(a >= 1 && a <= vertices && b >= 1 && b <= vertices)) {
      Rcpp::stop("an edge ends outside its graph");
    }
    list.edges[i] = {static_cast<int>(a) - 1, static_cast<int>(b) - 1};
  }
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

inline graphmean::BlockModel as_block_model(const Rcpp::List& kernel) {
  return {Rcpp::as<graphmean::Vector>(kernel["sizes"]),
          Rcpp::as<graphmean::Matrix>(kernel["probabilities"])};
}

}  // namespace glue
