#' A graph with a given spectrum
#'
#' Finds a simple graph whose largest adjacency eigenvalues are near a target. It draws a graph from
#' [fit_kernel()], or takes `start`, and refines it.
#'
#' Adding or removing the edge \eqn{(a, b)} moves eigenvalue \eqn{i} by about
#' \eqn{\pm 2 u_i(a) u_i(b)}, with \eqn{u_i} its unit eigenvector. Refinement picks changes whose
#' effects together cancel the difference from the target, computes the spectrum again, and keeps
#' them if they helped. Among equally useful changes it prefers those that keep the edge count and
#' the degrees. It stops at a gap of about two millionths of the target's length, or when several
#' steps in a row bring no real gain. A gap above 1% of that length raises a warning.
#'
#' A weighted `start` keeps its edges and their signs, and only their weights change.
#'
#' @inheritParams fit_kernel
#' @param vertices The number of vertices. It may be left out when there is a `start`.
#' @param edges The number of edges to stay near, as far as the target allows. `NULL` means that of
#'   `start`, or one that suits the target.
#' @param start A graph to refine, or `NULL`.
#' @returns An igraph object without vertex names. Its graph attribute `gap` is the distance from
#'   its spectrum to the target.
#' @examples
#' graph <- graph_from_spectrum(c(30, 18, 12), vertices = 200)
#' graph$gap
#' graph_spectra(graph, rank = 3)
#' @export
graph_from_spectrum <- function(target, vertices, edges = NULL, start = NULL) {
  check_target(target, max_rank_limit)
  target <- as.numeric(target)
  check_number(edges, 0, allow_null = TRUE)
  if (is.null(start)) {
    if (missing(vertices)) abort("Give {.arg vertices} or {.arg start}.")
    check_number(vertices, length(target), max_vertices, whole = TRUE)
    spectra <- as_graph_spectra(target, vertices, edges %||% likely_edges(target, vertices))
  } else {
    spectra <- start_spectra(start, length(target), if (!missing(vertices)) list(vertices))
    # The start's clustering and components say nothing of those that the target needs.
    if (!spectra$weighted) spectra$traits <- NULL
    spectra$edges <- edges %||% spectra$edges
    check_edges_fit(spectra$edges, spectra$vertices)
  }
  goals <- new_goals(spectra, t(target), sample_features(spectra), sample_weights = function(i) 1)
  from <- if (is.null(start)) "kernel" else "sample"
  built <- build_graphs(spectra, goals, start = from, arg = c("target", "vertices", "edges"))
  warn_of_gaps(built, goals)
  built[[1]]$graph
}

start_spectra <- function(start, rank, vertices) {
  graphs <- as_sample(start)
  if (length(graphs) != 1) abort("{.arg start} must be one graph, not {length(graphs)}.")
  spectra <- checked_rank(compute_spectra(graphs, "`start`", new_metric(rank)))
  if (!is.null(vertices) && !(is_number(vertices[[1]]) && vertices[[1]] == spectra$vertices)) {
    abort("{.arg vertices} must be {spectra$vertices}, the vertex count of {.arg start}.")
  }
  spectra
}

# The squares of all eigenvalues sum to twice the edges. Those of a random graph's bulk have the
# variance of a degree as their mean, and end at twice its root, which must lie below the target.
likely_edges <- function(target, vertices) {
  degree <- min(max(target[1], 0), vertices - 1)
  variance <- degree * (1 - degree / vertices)
  if (length(target) > 1) variance <- min(variance, max(target[length(target)], 0)^2 / 5)
  # All eigenvalues also sum to zero, so even cliques have some below the target.
  min(sum(target^2) + max(vertices * variance, sum(target)), vertices * degree) / 2
}
