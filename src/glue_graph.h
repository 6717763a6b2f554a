// Graphs on their way between R and the core. Only the main thread may call these.
#pragma once

#include "glue.h"
#include "graph/cleaning.h"

namespace glue {

// A view of a result of edges_of() or simple_edges(), which must outlive it. With it, any thread
// can make the graph by graphmean::cleaned().
graphmean::Source as_source(const Rcpp::List& graph);

graphmean::Graph as_graph(const Rcpp::List& graph);

// In the order that report_losses() expects.
inline graphmean::Vector as_vector(const graphmean::Losses& losses) {
  return Eigen::Vector3d(static_cast<double>(losses.loops), static_cast<double>(losses.repeats),
                         losses.below_density ? 1 : 0);
}

// What as_igraphs() takes. Frees the list.
Rcpp::List release(graphmean::EdgeList& list);

}  // namespace glue
