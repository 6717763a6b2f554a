#' Turn graphs in any form into simple igraph objects
#'
#' Every function of the package takes a sample in any of the forms below. Call `as_graphs()` to
#' settle what is ambiguous, namely weights and one-way arcs, or to get igraph objects.
#'
#' A sample is one of:
#' * a list of igraph (or tidygraph) objects, `network` objects, numeric or logical adjacency
#'   matrices, matrices of the Matrix package, or a mixture of these; or one such graph;
#' * an n × n × N array;
#' * files or a folder, as a character vector or through [graph_files()];
#' * a data frame with one list column of graphs, as [graphs_from_edges()] makes.
#'
#' Weights are a matrix's entries, in which zero is no edge, or the edge attribute `weight`. Without
#' `threshold` or `density`, any weight but 1 is an error, and without `symmetrize`, so is an arc
#' that would be kept in one direction only. Loops and repeated edges are dropped with one message.
#' A repeated edge has the largest of its weights. Weights that agree to six digits count as equal.
#'
#' @param x A sample of graphs.
#' @param threshold Keep the edges whose weight is at least this.
#' @param density Keep this share of all pairs of vertices, taking the largest weights first and
#'   breaking ties by vertex order. A graph with fewer edges keeps them all.
#' @param symmetrize `"either"` joins two vertices when an arc is kept in either direction, and
#'   `"both"` only when arcs are kept in both.
#' @returns A list of simple, undirected, unweighted igraph objects, with the names of the graphs
#'   and the names and attributes of their vertices. It has class `graph_list`, which prints briefly
#'   and serves as a data frame column.
#' @examples
#' correlations <- replicate(3, cor(matrix(rnorm(2000), 50)))
#' as_graphs(correlations, density = 0.1)
#' @export
as_graphs <- function(x, threshold = NULL, density = NULL, symmetrize = NULL) {
  rules <- new_rules(threshold, density, symmetrize)
  graphs <- as_sample(x)
  simple_graphs(graphs, graph_labels(graphs), rules)
}

simple_graphs <- function(graphs, labels, rules) {
  rules$simplify <- TRUE
  control <- local_control("Making graphs", length(graphs))
  dropped <- matrix(0, length(graphs), 3)
  for (i in seq_along(graphs)) {
    edges <- edges_of(graphs[[i]], labels[i], rules)
    dropped[i, ] <- edges$dropped
    graphs[[i]] <- simple_igraph(edges)
    control$report(i)
  }
  report_dropped(dropped)
  new_graph_list(graphs)
}

simple_igraph <- function(edges) {
  source <- edges$source
  from_igraph <- igraph::is_igraph(source)
  if (from_igraph && is_unchanged(source, edges)) {
    return(structure(source, class = "igraph"))
  }
  graph <- new_igraph(edges$vertices, t(edges$ends))
  attributes <- if (from_igraph) {
    igraph::vertex_attr(source)
  } else if (!is.null(edges$names)) {
    list(name = edges$names)
  }
  if (length(attributes) > 0) igraph::vertex_attr(graph) <- attributes
  if (from_igraph && length(igraph::graph_attr_names(source)) > 0) {
    igraph::graph_attr(graph) <- igraph::graph_attr(source)
  }
  graph
}

is_unchanged <- function(graph, edges) {
  igraph::ecount(graph) == nrow(edges$ends) && !igraph::is_directed(graph) &&
    is.null(weight_name(igraph::edge_attr_names(graph)))
}
