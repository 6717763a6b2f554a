#' Spectra computed elsewhere
#'
#' Wraps a matrix of eigenvalues of unweighted graphs, so that every analysis can use it. With no
#' graphs or degrees at hand, graphs are built from a kernel.
#'
#' @param values A matrix with a row per graph that holds its largest adjacency eigenvalues, not
#'   scaled, or a vector for one graph. Rows out of descending order are sorted, with a message.
#' @param vertices,edges The counts of each graph, or one count for all.
#' @returns A [graph_spectra()] object.
#' @examples
#' values <- rbind(c(30.2, 14.1), c(29.5, 14.8), c(30.9, 13.6))
#' spectra <- as_graph_spectra(values, vertices = 200, edges = c(2950, 2890, 3010))
#' frechet_mean(spectra)
#' @export
as_graph_spectra <- function(values, vertices, edges) {
  if (is.data.frame(values)) values <- as.matrix(values)
  check_numbers(values, min = -max_vertices, max = max_vertices)
  if (length(dim(values)) > 2) abort("{.arg values} must be a matrix or a vector.")
  if (!is.matrix(values)) values <- matrix(values, 1)
  count <- nrow(values)
  if (ncol(values) > max_rank_limit) {
    abort("{.arg values} has more than {max_rank_limit} columns, which is the limit on the rank.")
  }
  check_numbers(vertices, c(1, count), ncol(values), max_vertices, whole = TRUE)
  check_numbers(edges, c(1, count), min = 0)
  check_edges_fit(edges, vertices)
  sorted <- matrix(as.numeric(values[order(row(values), -values)]), count, byrow = TRUE)
  unsorted <- sum(rowSums(abs(sorted - values) > solver_noise(values)) > 0)
  if (unsorted > 0) inform("Sorted {unsorted} row{?s} of {.arg values} into descending order.")
  rownames(sorted) <- rownames(values)
  new_graph_spectra(
    list(values = sorted, vertices = rep_len(vertices, count), edges = rep_len(edges, count)),
    new_metric()
  )
}

check_edges_fit <- function(edges, vertices) {
  if (any(edges > choose(vertices, 2))) {
    abort("{.arg edges} is more than the pairs that {.arg vertices} allows.")
  }
}
