#' The largest adjacency eigenvalues of each graph
#'
#' Computes each graph's spectrum: its `rank` algebraically largest adjacency eigenvalues, with
#' multiplicity. This is the costly step of every analysis, so do it once and pass the result on.
#'
#' Values are within 1e-8 of the true ones, relative to the largest. Time and memory are linear in
#' the edges. Eigenvalues in the bulk of a random graph's spectrum take about ten times as long as
#' those that stand clear of it. A graph on which the solver fails raises an error that names it.
#'
#' Eigenvalues grow with a graph's size and density. `scale = "vertices"` divides them by the vertex
#' count, which makes graphs of one density and different sizes comparable. Targets and gaps are
#' then on that scale too.
#'
#' @param x A sample of graphs in any form that [as_graphs()] lists, or a `graph_spectra`.
#' @param rank The number of eigenvalues. `NULL` means [choose_rank()], or all that a
#'   `graph_spectra` holds.
#' @param scale `"none"`, or `"vertices"` to divide each spectrum by its graph's vertex count.
#' @param keep Whether to keep a reference to the graphs or their files. Without it, the result is
#'   small, and graphs built from it start from a kernel and never from an input graph.
#' @returns A `graph_spectra`, which also holds each graph's vertex count, edge count and degree
#'   quantiles. It has the `length()`, `names()`, `[`, `c()` and `split()` of a vector of graphs.
#'   `as.matrix()` gives a row of eigenvalues per graph, `as.data.frame()` adds `vertices` and
#'   `edges`, and `tidy()` gives a row per graph and eigenvalue. `plot()` draws the spectra, and
#'   `summary()` describes each eigenvalue.
#' @seealso [as_graph_spectra()] for eigenvalues computed elsewhere.
#' @examples
#' graphs <- replicate(6, igraph::sample_islands(3, 40, 0.4, 10), simplify = FALSE)
#' spectra <- graph_spectra(graphs, rank = 4)
#' spectra
#' as.data.frame(spectra[1:2])
#' @export
graph_spectra <- function(x, rank = NULL, scale = c("none", "vertices"), keep = TRUE) {
  keeps_scale <- missing(scale) && inherits(x, "graph_spectra")
  scale <- if (keeps_scale) x$scale else check_choice(scale)
  check_flag(keep)
  spectra_of(x, rank, scale, keep)
}

# What every analysis calls on its sample. `rows` picks graphs before any work is done on them.
spectra_of <- function(x, rank = NULL, scale = NULL, keep = TRUE, rows = TRUE,
                       arg = rlang::caller_arg(x)) {
  force(arg)
  check_number(rank, 1, whole = TRUE, allow_null = TRUE)
  if (!inherits(x, "graph_spectra")) {
    graphs <- as_sample(x, arg)
    return(compute_spectra(graphs[rows], graph_labels(graphs)[rows], rank, scale %||% "none", keep))
  }
  if (length(x) == 0) abort("{.arg {arg}} is an empty sample. Give at least one graph.")
  x$scale <- scale %||% x$scale
  if (isTRUE(rank > rank_of(x))) {
    if (is.null(x$graphs)) {
      abort(c(
        "{.arg rank} is {rank}, but {.arg {arg}} holds only {rank_of(x)} eigenvalue{?s} per graph.",
        i = "Lower {.arg rank}, or compute the spectra again."
      ))
    }
    return(spectra_of(x$graphs, rank, x$scale, keep, rows))
  }
  x$values <- x$values[, seq_len(rank %||% rank_of(x)), drop = FALSE]
  if (!keep) x$graphs <- NULL
  x[rows]
}

# `values` are never scaled, and `degrees` and `graphs` may be NULL.
new_graph_spectra <- function(values, vertices, edges, degrees, scale, graphs) {
  colnames(values) <- paste0("lambda", seq_len(ncol(values)))
  spectra <- list(
    values = values, vertices = vertices, edges = edges, degrees = degrees, scale = scale,
    graphs = graphs
  )
  structure(spectra, class = "graph_spectra")
}

# A sample whose length is its number of graphs, before any spectrum is computed.
sized_sample <- function(x, arg = rlang::caller_arg(x)) {
  if (inherits(x, "graph_spectra")) x else as_sample(x, arg)
}
