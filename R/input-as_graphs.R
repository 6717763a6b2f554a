#' Turn graphs in any form into simple igraph objects
#'
#' Every function of the package takes a sample in any of the forms below. Call `as_graphs()` to
#' drop weights or weak edges, to settle one-way arcs, or to get igraph objects.
#'
#' A sample is one of:
#' * a list of igraph (or tidygraph) objects, `network` objects, numeric or logical adjacency
#'   matrices, matrices of the Matrix package, data frames that hold an adjacency matrix or one
#'   graph's edges, or a mixture of these; or one graph that is no table of edges;
#' * an n × n × N array;
#' * files or a folder, as a character vector or through [graph_files()];
#' * a data frame with one list column of graphs, as [graphs_from_edges()] makes.
#'
#' Loops are dropped and repeated edges combined, with one message. Without `symmetrize`, an arc
#' that would be kept in one direction only, or with two different weights, is an error. Two
#' directions whose weights agree to six digits count as equal.
#'
#' @section Weights:
#' Weights may have either sign and any unit, and a weight of zero is no edge. They are a numeric
#' matrix's entries, or the edge attribute or column named `weight`, in either case. One named
#' `weights`, `w`, `value`, `strength` or `count` serves too in an edge list file, and wherever an
#' argument asks for weights. If one asks and only other numbers are found, the error lists them.
#'
#' A sample is weighted if any graph has a weight other than 1. Every graph that has edges must then
#' have weights, which may all be 1.
#'
#' @param x A sample of graphs.
#' @param threshold Keep the edges whose weight is at least this.
#' @param density Keep this share of all pairs of vertices, taking the largest weights first and
#'   breaking ties by vertex order. A graph with fewer edges keeps them all, with a warning.
#' @param symmetrize `"either"` joins two vertices when an arc is kept in either direction, with the
#'   larger weight. `"both"` joins them only when arcs are kept in both, with the smaller. Given
#'   this, the rows of an edge list are arcs.
#' @param weighted `NULL` keeps the weights that a graph has, unless `threshold` or `density` is
#'   given. `TRUE` keeps them even then, and `FALSE` drops them.
#' @param repeats How repeated edges combine, before any threshold: by the `"max"` or the `"sum"` of
#'   their weights. In a sum, an edge with no weight counts 1, and `symmetrize = "either"` adds the
#'   arcs listed in the two directions.
#' @param weight The name of the edge attribute or column that holds the weights, or `FALSE` for
#'   none. `NULL` looks for the usual names.
#' @returns A list of simple, undirected igraph objects, with the names of the graphs, the names and
#'   attributes of their vertices and, in a weighted sample, the edge attribute `weight`. It has
#'   class `graph_list`, which prints briefly and serves as a data frame column.
#' @examples
#' correlations <- replicate(3, cor(matrix(rnorm(2000), 50)))
#' as_graphs(correlations)
#' as_graphs(correlations, density = 0.1)
#' as_graphs(correlations, threshold = 0.2, weighted = TRUE)
#' @export
as_graphs <- function(x, threshold = NULL, density = NULL, symmetrize = NULL, weighted = NULL,
                      repeats = c("max", "sum"), weight = NULL) {
  rules <- new_rules(threshold, density, symmetrize, weighted, repeats, weight)
  graphs <- as_sample(x)
  simple_graphs(graphs, graph_labels(graphs), rules)
}

simple_graphs <- function(graphs, labels, rules) {
  control <- local_control("Making graphs", length(graphs))
  losses <- matrix(0, length(graphs), 4)
  kinds <- asked <- logical(length(graphs))
  suspendInterrupts(for (i in seq_along(graphs)) {
    edges <- cleaned_edges(graphs[[i]], labels[i], rules)
    clean <- edges$graph
    losses[i, ] <- c(edges$losses, edges$titles)
    kinds[i] <- weight_kind(!is.null(clean$weights), length(clean$edges), edges$keeps_weights)
    asked[i] <- edges$keeps_weights && (isTRUE(edges$rules$weighted) || sums_repeats(edges$rules))
    graphs[[i]] <- simple_igraph(edges)
    control$report(i)
  })
  mixed <- stats::na.omit(with_mixture_problems(rep(NA, length(graphs)), kinds, labels))
  if (length(mixed) > 0) abort_problem(mixed[1])
  with_ones <- is.na(kinds) & (any(kinds, na.rm = TRUE) | asked)
  graphs[with_ones] <- lapply(graphs[with_ones], igraph::set_edge_attr, "weight", value = 1)
  report_losses(losses)
  new_graph_list(graphs)
}

simple_igraph <- function(edges) {
  source <- edges$source
  from_igraph <- inherits(source, "igraph")
  if (from_igraph && is_unchanged(edges)) {
    return(structure(source, class = "igraph"))
  }
  graph <- new_igraph(edges$graph)
  attributes <- vertex_attributes(edges)
  if (length(attributes) > 0) igraph::vertex_attr(graph) <- attributes
  if (from_igraph && length(igraph::graph_attr_names(source)) > 0) {
    igraph::graph_attr(graph) <- igraph::graph_attr(source)
  }
  graph
}

# Whether an igraph object can stay as it is, with its other edge attributes.
is_unchanged <- function(edges) {
  attributes <- igraph::edge_attr(edges$source)
  same_weights <- if (is.null(edges$graph$weights)) {
    !"weight" %in% plain_names(names(attributes))
  } else {
    identical(as.numeric(attributes[["weight"]]), edges$weights)
  }
  length(edges$ends) == length(edges$graph$edges) && !edges$directed && same_weights
}

# `graph` comes from glue::release(). Call it with interrupts held; see local_control().
new_igraph <- function(graph) {
  result <- igraph::make_graph(graph$edges, n = graph$vertices, directed = FALSE)
  if (!is.null(graph$weights)) igraph::edge_attr(result) <- list(weight = graph$weights)
  result
}

as_igraphs <- function(graphs) {
  control <- local_control("Making graphs", length(graphs))
  suspendInterrupts(for (i in seq_along(graphs)) {
    graphs[[i]] <- new_igraph(graphs[[i]])
    control$report(i)
  })
  graphs
}
