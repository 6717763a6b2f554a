# Expected values come from eigen(), closed forms, lm() and igraph, never from the package.

dense_spectrum <- function(graph, rank) {
  adjacency <- as.matrix(igraph::as_adjacency_matrix(graph))
  eigen(adjacency, symmetric = TRUE, only.values = TRUE)$values[seq_len(rank)]
}

dense_spectra <- function(graphs, rank) do.call(rbind, lapply(graphs, dense_spectrum, rank))

distance <- function(x, y) sqrt(sum((x - y)^2))

expect_close <- function(object, expected, within) {
  testthat::expect_length(object, length(expected))
  testthat::expect_lte(max(abs(c(object) - c(expected))), within)
}

expect_spectrum <- function(graph, rank, expected = dense_spectrum(graph, rank)) {
  expect_close(as.matrix(graph_spectra(graph, rank)), expected, 1e-8 * max(expected[1], 1))
}

# A simple, anonymous graph whose `gap` is its true distance from the target.
expect_built <- function(graph, target, within = Inf) {
  gap <- distance(dense_spectrum(graph, length(target)), target)
  testthat::expect_true(igraph::is_simple(graph) && !igraph::is_directed(graph))
  testthat::expect_length(igraph::vertex_attr_names(graph), 0)
  expect_close(graph$gap, gap, 1e-6)
  testthat::expect_lte(gap, within)
}

edge_set <- function(graph) {
  ends <- igraph::as_edgelist(graph)
  sort(paste(pmin(ends[, 1], ends[, 2]), pmax(ends[, 1], ends[, 2])), method = "radix")
}

expect_draws <- function(plot) {
  withr::local_pdf(NULL)
  testthat::expect_s3_class(plot, "ggplot")
  testthat::expect_no_warning(print(plot))
}

quietly <- function(expr) suppressMessages(suppressWarnings(expr))

# Runs `f` in a fresh R process.
in_new_process <- function(f, ...) {
  testthat::skip_if_not_installed("callr")
  environment(f) <- globalenv()
  callr::r(f, list(...))
}
