test_that("repeated eigenvalues keep their multiplicity", {
  set.seed(1)
  expect_spectrum(igraph::connect(igraph::make_ring(300), 4), 7)
  expect_spectrum(cartesian_product(igraph::make_ring(15), igraph::make_ring(15)), 10)
  expect_spectrum(igraph::make_lattice(rep(2, 8)), 12)
  expect_spectrum(igraph::make_tree(364, 3, "undirected"), 8)
  expect_spectrum(igraph::disjoint_union(rep(list(igraph::sample_gnp(90, 0.1)), 4)), 9)
})

test_that("large graphs match their closed forms", {
  expect_spectrum(igraph::make_star(40001, "undirected"), 4, c(200, 0, 0, 0))
  expect_spectrum(igraph::make_full_graph(400), 4, c(399, -1, -1, -1))
  expect_spectrum(igraph::make_full_bipartite_graph(100, 400), 3, c(200, 0, 0))
  expect_spectrum(igraph::make_empty_graph(1e5, directed = FALSE), 3, c(0, 0, 0))
  expect_spectrum(igraph::make_lattice(rep(2, 16)), 4, c(16, 14, 14, 14))
  expect_spectrum(igraph::make_ring(5000, circular = FALSE), 5, 2 * cos(pi * (1:5) / 5001))
  expect_spectrum(igraph::make_ring(30000), 4, 2 * cos(2 * pi * c(0, 1, 1, 2) / 30000))
  side <- 2 * cos(pi * (1:80) / 81)
  expect_spectrum(igraph::make_lattice(c(80, 80)), 6, sort(outer(side, side, "+"), TRUE)[1:6])
})

test_that("a cluster below separate eigenvalues is resolved", {
  lollipop <- igraph::disjoint_union(
    igraph::make_full_graph(6), igraph::make_ring(700, circular = FALSE)
  )
  expect_spectrum(igraph::add_edges(lollipop, c(1, 7)), 5)
})

test_that("the rank may reach the vertex count and no further", {
  karate <- igraph::make_graph("Zachary")
  expect_spectrum(karate, 34)
  expect_spectrum(igraph::make_empty_graph(1, directed = FALSE), 1)
  graphs <- list(large = igraph::make_ring(50), small = karate)
  expect_error(graph_spectra(graphs, 51), "more than 50 vertices.*Lower `rank`")
  expect_error(graph_spectra(graphs, 40, lowest = 11), "Lower `rank` or `lowest`")
  expect_error(graph_spectra(igraph::make_ring(5000), 1001), "`rank` must be at most 1000")
  expect_error(graph_spectra(list()), "empty sample")
})

test_that("results are identical on any number of threads, and leave the seed alone", {
  set.seed(2)
  graphs <- c(block_graphs(5), block_graphs(1, 10000, c(0.004, 0.003), 0.0002))
  seed <- .Random.seed
  by_threads <- lapply(c(1, 2), function(threads) {
    withr::with_options(list(graphmean.threads = threads), graph_spectra(graphs, 2, keep = FALSE))
  })
  expect_identical(by_threads[[1]], by_threads[[2]])
  expect_identical(.Random.seed, seed)
})

test_that("loops and repeats are dropped with one message that counts them", {
  ring <- igraph::make_ring(8)
  graphs <- list(
    igraph::add_edges(ring, c(1, 1, 2, 2, 2, 1)), ring, igraph::add_edges(ring, c(3, 4))
  )
  messages <- capture_messages(spectra <- graph_spectra(graphs, 3))
  expect_match(messages, "2 loops and 2 repeated edges from 2 graphs")
  expect_length(messages, 1)
  expect_close(as.matrix(spectra), dense_spectra(list(ring, ring, ring), 3), 1e-10)
  expect_equal(spectra$edges, c(8, 8, 8))
})

test_that("spectra can be scaled, cut to a lower rank and extended", {
  set.seed(3)
  graphs <- gnp_graphs(0.3, c(40, 80))
  spectra <- graph_spectra(graphs, 3, scale = "vertices")
  expect_close(as.matrix(spectra), dense_spectra(graphs, 3) / c(40, 80), 1e-9)
  expect_close(as.matrix(graph_spectra(spectra, 5)), dense_spectra(graphs, 5) / c(40, 80), 1e-9)
  expect_close(as.matrix(graph_spectra(spectra, 2, "none")), dense_spectra(graphs, 2), 1e-7)
  expect_error(graph_spectra(graph_spectra(spectra, keep = FALSE), 5), "holds only 3")
})

test_that("both ends and padding are the same from graphs and from stored spectra", {
  set.seed(4)
  graphs <- c(gnp_graphs(0.6, c(2, 3, 4, 5, 7, 30)), list(igraph::make_full_graph(2)))
  padded <- function(graph, rank, lowest) {
    graph <- igraph::add_vertices(graph, max(rank + lowest - igraph::vcount(graph), 0))
    values <- dense_spectrum(graph, igraph::vcount(graph))
    c(head(values, rank), tail(values, lowest))
  }
  stored <- graph_spectra(graphs, 6, keep = FALSE, lowest = 2)
  for (size in list(c(6, 2), c(6, 0), c(3, 1), c(2, 0), c(1, 2))) {
    expected <- t(sapply(graphs, padded, size[1], size[2]))
    for (x in list(graphs, stored)) {
      expect_close(as.matrix(graph_spectra(x, size[1], lowest = size[2])), expected, 1e-8)
    }
  }
  expect_identical(
    colnames(as.matrix(graph_spectra(stored, 1))), c("lambda1", "lowest2", "lowest1")
  )
  expect_identical(tidy(stored)$eigenvalue[6:8], c(6L, -2L, -1L))
  expect_error(graph_spectra(stored, lowest = 3), "`lowest` is 3")
  expect_draws(plot(stored))
})
