# Graphs on which an eigensolver has gone wrong, or would take very long.

test_that("a double eigenvalue is found in every numbering", {
  set.seed(1)
  for (cliques in c(7, 9, 17)) {
    graph <- ring_of_cliques(cliques, 7)
    spectra <- graph_spectra(replicate(100, shuffled(graph), simplify = FALSE), 3)
    expect_close(t(as.matrix(spectra)), rep(dense_spectrum(graph, 3), 100), 7e-8)
  }
})

test_that("a narrow cluster beside a few far eigenvalues is resolved", {
  set.seed(2)
  for (heavy in 1:6) {
    graph <- igraph::sample_gnm(200, 600)
    igraph::E(graph)$weight <- replace(rep(1, 600), seq_len(heavy), 1e7)
    expect_lte(spectrum_error(graph, heavy + 3), 1e-8)
  }
  blocks <- outer(1:120 %% 4, 1:120 %% 4, "!=") * (2 + 1e-7 * crossprod(matrix(rnorm(240), 2)))
  expect_lte(spectrum_error(igraph::graph_from_adjacency_matrix(blocks, "max", TRUE), 3, 5), 1e-8)
})

test_that("paths with cycles or stars at their ends are solved", {
  ends <- c(1, 500, 1, 500)
  expect_spectrum(with_parts(path_graph(500), igraph::make_ring(4), ends), 3)
  expect_spectrum(with_parts(path_graph(500), igraph::make_star(5, "undirected"), ends), 6)
})

test_that("the long tail of a star has the eigenvalues of a path", {
  # The first value is that of an endless tail, and the tail's slowest waves vanish at the hub.
  expected <- c(2000 / sqrt(1999), 2 * cos(pi * (1:2) / (1e5 + 1)))
  star <- igraph::make_star(2001, "undirected")
  expect_spectrum(with_parts(path_graph(1e5), star, 1), 3, expected)
})

test_that("both ends of a long weighted ring and of a wheel match their closed forms", {
  waves <- 2 * cos(2 * pi * c(0, 1, 1) / 20000)
  ring <- igraph::set_edge_attr(igraph::make_ring(20000), "weight", value = -3e-9)
  expect_close(as.matrix(graph_spectra(ring, 3, lowest = 3)) / 3e-9, c(waves, -rev(waves)), 2e-8)
  expect_spectrum(graph_families$wheel(20001), 3, c(1 + sqrt(20001), waves[-1]))
})

test_that("a value may repeat hundreds of times", {
  expect_spectrum(igraph::make_star(3000, "undirected"), 200, c(sqrt(2999), rep(0, 199)))
  expect_spectrum(igraph::make_lattice(rep(2, 11)), 70, rep(c(11, 9, 7, 5), c(1, 11, 55, 3)))
  pairs <- igraph::make_graph(1:2e4, directed = FALSE)
  expect_spectrum(pairs, 5, rep(1, 5))
})

test_that("one heavy edge does not hide the rest of a large graph", {
  side <- 2 * cos(pi * (1:60) / 61)
  grid <- igraph::set_edge_attr(igraph::make_lattice(c(60, 60)), "weight", value = 1)
  graph <- igraph::add_edges(igraph::add_vertices(grid, 2), 3601:3602, weight = 1e4)
  expect_spectrum(graph, 4, c(1e4, sort(outer(side, side, "+"), TRUE)[1:3]))
})

test_that("top values may be negative, and dense weights of any unit are solved", {
  set.seed(3)
  negative <- -crossprod(matrix(runif(150 * 150), 150))
  correlations <- cor(matrix(rnorm(150 * 20), 20))
  for (weights in list(negative, correlations, 1e-200 * correlations, 1e150 * correlations)) {
    diag(weights) <- 0
    values <- eigen(weights, symmetric = TRUE, only.values = TRUE)$values[c(1:25, 148:150)]
    expect_close(as.matrix(graph_spectra(weights, 25, lowest = 3)), values, 1e-8 * max(abs(values)))
  }
})

test_that("a large graph gives identical values on any number of threads", {
  set.seed(4)
  graph <- igraph::set_edge_attr(igraph::sample_gnm(4e4, 4e5), "weight", value = runif(4e5))
  on_threads <- function(threads) {
    withr::with_options(list(graphmean.threads = threads), as.matrix(graph_spectra(graph, 1)))
  }
  expect_identical(on_threads(2), on_threads(1))
})
