#' Distances between graphs
#'
#' The Euclidean distance between spectra. It needs neither matched vertices nor a common size.
#'
#' @inheritParams graph_spectra
#' @param y A second sample, or `NULL`.
#' @param rank The number of eigenvalues. `NULL` means all that both samples hold if either is a
#'   `graph_spectra`, and otherwise [choose_rank()] on the two together.
#' @returns A [dist][stats::dist] object or, with `y`, a matrix with a row for each graph of `x` and
#'   a column for each of `y`.
#' @examples
#' graphs <- list(ring = igraph::make_ring(20), star = igraph::make_star(30, "undirected"),
#'                grid = igraph::make_lattice(c(5, 5)))
#' spectral_distance(graphs, rank = 3)
#' spectral_distance(graphs, igraph::make_full_graph(5), rank = 3)
#' @export
spectral_distance <- function(x, y = NULL, rank = NULL) {
  x <- sized_sample(x)
  if (is.null(y)) {
    check_memory(4 * length(x)^2, "x")
    values <- as.matrix(spectra_of(x, rank))
    distances <- cpp_distances(values, values, TRUE, local_control("Distances", length(x)))
    attributes(distances) <- list(
      Size = length(x), Labels = names(x), Diag = FALSE, Upper = FALSE, method = "spectral",
      class = "dist"
    )
    return(distances)
  }
  y <- sized_sample(y)
  check_memory(8 * length(x) * length(y), c("x", "y"))
  spectra <- comparable_spectra(x, y, rank)
  cross_distances(as.matrix(spectra$x), as.matrix(spectra$y), list(names(x), names(y)))
}

cross_distances <- function(x, y, names = NULL) {
  distances <- cpp_distances(x, y, FALSE, local_control("Distances", nrow(y)))
  dim(distances) <- c(nrow(x), nrow(y))
  if (any(lengths(names) > 0)) dimnames(distances) <- names
  distances
}

comparable_spectra <- function(x, y, rank) {
  given <- lapply(Filter(function(sample) inherits(sample, "graph_spectra"), list(x, y)), metric_of)
  if (length(given) == 0) {
    labels <- c(paste(graph_labels(x), "of `x`"), paste(graph_labels(y), "of `y`"))
    both <- checked_rank(compute_spectra(c(x, y), labels, with_rank(new_metric(), rank)))
    return(list(x = both[seq_along(x)], y = both[-seq_along(x)]))
  }
  scale <- unique(vapply(given, `[[`, "", "scale"))
  if (length(scale) > 1) abort("{.arg x} and {.arg y} must have the same {.arg scale}.")
  least <- function(count) min(vapply(given, `[[`, 1L, count))
  metric <- with_rank(new_metric(least("rank"), least("lowest"), scale), rank)
  both <- list(x = spectra_under(x, metric), y = spectra_under(y, metric))
  common_metric(both)
  both
}
