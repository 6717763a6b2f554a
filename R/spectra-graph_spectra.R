#' The extreme adjacency eigenvalues of each graph
#'
#' Computes each graph's spectrum: its `rank` algebraically largest adjacency eigenvalues and, if
#' asked, its `lowest` smallest, with multiplicity. This is the costly step of every analysis, so do
#' it once and pass the result on. The adjacency matrix of a weighted graph holds its weights.
#'
#' Values are within 1e-8 of the true ones, relative to the largest in size. Time and memory are
#' linear in the edges. Eigenvalues in the bulk of a random graph's spectrum take several times as
#' long as those that stand clear of it. A graph with fewer vertices than eigenvalues counts as
#' padded with isolated vertices.
#'
#' The largest eigenvalues show communities and hubs. The smallest show groups that are joined to
#' each other more than within themselves, as in a bipartite graph.
#'
#' Eigenvalues grow with a graph's size and density. To compare groups apart from that, use
#' `adjust = "size"` in [frechet_test()] and its kin. `scale = "vertices"` suits only graphs of one
#' density, whose eigenvalues grow in proportion to the vertex count. On sparse graphs it makes the
#' dependence on size stronger. Targets and gaps are on the scale of their spectra.
#'
#' @param x A sample of graphs in any form that [as_graphs()] lists, or a `graph_spectra`.
#' @param rank The number of largest eigenvalues. `NULL` means [choose_rank()], or all that a
#'   `graph_spectra` holds.
#' @param scale `"none"`, or `"vertices"` to divide each spectrum by its graph's vertex count.
#' @param keep Whether to keep a reference to the graphs or their files. Without it, the result is
#'   small and holds no edge, so that no consensus can be built from it.
#' @param lowest The number of smallest eigenvalues. A `graph_spectra` keeps its own `scale` and
#'   `lowest` unless they are given.
#' @returns A `graph_spectra`, which also holds each graph's vertex and edge counts, and summaries
#'   of its degrees, clustering, components and weights. It is a vector with an element per graph,
#'   for `length()`, `names()`, `[`, `[<-`, `c()`, `rep()`, `unique()` and `split()`, and can be a
#'   column of a data frame. `as.matrix()` gives a row of descending eigenvalues per graph, from
#'   `lambda1` to `lowest1`, and `as.data.frame()` adds `vertices` and `edges`. `tidy()` gives a row
#'   per graph and eigenvalue, and numbers the smallest from -1. `plot()` draws the spectra, and
#'   `summary()` describes each eigenvalue.
#' @seealso [as_graph_spectra()] for eigenvalues computed elsewhere.
#' @examples
#' graphs <- replicate(6, igraph::sample_islands(3, 40, 0.4, 10), simplify = FALSE)
#' spectra <- graph_spectra(graphs, rank = 4)
#' spectra
#' as.data.frame(spectra[1:2])
#' @export
graph_spectra <- function(x, rank = NULL, scale = c("none", "vertices"), keep = TRUE, lowest = 0) {
  check_flag(keep)
  check_number(lowest, 0, max_rank_limit, whole = TRUE)
  metric <- own_metric(x)
  if (!missing(scale)) metric$scale <- check_choice(scale)
  if (!missing(lowest)) metric$lowest <- as.integer(lowest)
  checked_rank(spectra_under(x, with_rank(metric, rank), keep))
}

# What every analysis calls on its sample. `like` holds spectra that the result must be comparable
# with, and `rows` picks graphs before any work is done on them.
spectra_of <- function(x, rank = NULL, like = NULL, rows = TRUE, arg = rlang::caller_arg(x)) {
  spectra <- spectra_under(x, with_rank(own_metric(like %||% x), rank), rows = rows, arg = arg)
  if (!is.null(like)) common_metric(list(spectra, with_fewer_values(like, rank_of(spectra))))
  if (inherits(like %||% x, "graph_spectra") && is.null(rank)) spectra else checked_rank(spectra)
}

own_metric <- function(x) if (inherits(x, "graph_spectra")) metric_of(x) else new_metric()

with_rank <- function(metric, rank) {
  check_number(rank, 1, whole = TRUE, allow_null = TRUE)
  if (is.null(rank)) metric else replace(metric, "rank", rank)
}

spectra_under <- function(x, metric, keep = TRUE, rows = TRUE, arg = rlang::caller_arg(x)) {
  force(arg)
  if (!inherits(x, "graph_spectra")) {
    graphs <- as_sample(x, arg)
    return(compute_spectra(graphs[rows], graph_labels(graphs)[rows], metric, keep))
  }
  if (length(x) == 0) abort("{.arg {arg}} is an empty sample. Give at least one graph.")
  held <- metric_of(x)
  short <- names(which(unlist(metric[c("rank", "lowest")]) > unlist(held[c("rank", "lowest")])))[1]
  if (!is.na(short)) {
    if (is.null(x$graphs)) {
      abort(c(
        "{.arg {short}} is {metric[[short]]}, but {.arg {arg}} holds only {held[[short]]} such \\
         eigenvalue{?s} per graph.",
        i = "Lower {.arg {short}}, or compute the spectra again."
      ))
    }
    return(spectra_under(x$graphs, metric, keep, rows))
  }
  x$scale <- metric$scale
  if (!keep) x$graphs <- NULL
  with_fewer_values(if (isTRUE(rows)) x else x[rows], metric$rank, metric$lowest)
}

# These hold a row or an element for each graph. `values` are never scaled. The last three may be
# NULL, and `traits` is NA for a graph that version 0.1.0 saved.
per_graph <- c("values", "vertices", "edges", "degrees", "traits", "graphs")

graph_fields <- function(spectra) stats::setNames(unclass(spectra)[per_graph], per_graph)

# The start of the core's flattened traits. Those without a name mean something only there.
trait_names <- c(
  "weight", "bulk_edge", "clustering", "components", "largest_component", character(15),
  "largest_degree"
)

new_graph_spectra <- function(fields, metric) {
  fields <- graph_fields(fields)
  metric$rank <- ncol(fields$values) - metric$lowest
  colnames(fields$values) <- eigenvalue_names(metric)
  if (!is.null(fields$traits) && is.null(colnames(fields$traits))) {
    colnames(fields$traits) <- c(trait_names, character(ncol(fields$traits) - length(trait_names)))
  }
  structure(c(fields, metric[c("scale", "lowest", "weighted")]), class = "graph_spectra")
}

# A sample whose length is its number of graphs, before any spectrum is computed.
sized_sample <- function(x, arg = rlang::caller_arg(x)) {
  if (inherits(x, "graph_spectra")) x else as_sample(x, arg)
}
