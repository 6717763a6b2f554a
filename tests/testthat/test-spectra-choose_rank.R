test_that("the rule counts the blocks, also past its first batch of eigenvalues", {
  set.seed(1)
  expect_identical(choose_rank(block_graphs(30, 150, c(0.3, 0.4, 0.5))), 3L)
  graphs <- block_graphs(20, 60, seq(0.5, 0.9, length.out = 8), 0.1)
  expect_identical(choose_rank(graphs), 8L)
  expect_identical(choose_rank(graph_spectra(graphs, 2)), 8L)
  expect_message(expect_identical(choose_rank(graphs, max_rank = 4), 4L), "stops there")
  expect_message(choose_rank(graph_spectra(graphs, 2, keep = FALSE)), "needs more eigenvalues")
})

test_that("the rule ends where the eigenvalues are no longer positive", {
  expect_identical(choose_rank(igraph::make_full_graph(30)), 1L)
  expect_identical(choose_rank(igraph::make_empty_graph(1, directed = FALSE)), 1L)
  expect_identical(choose_rank(igraph::make_ring(5)), 3L)
})

test_that("the order statistics of the semicircle law match a simulation", {
  set.seed(2)
  top <- replicate(5000, sort(2 * rbeta(200, 1.5, 1.5) - 1, decreasing = TRUE)[1:3])
  expect_close(semicircle_order_statistics(200), rbind(rowMeans(top), apply(top, 1, sd)), 0.002)
})

test_that("equal communities are counted, and a tiny graph does not cap the rank", {
  set.seed(3)
  graphs <- block_graphs(20, 40, rep(0.7, 6), 0.04)
  expect_identical(choose_rank(graphs), 6L)
  expect_identical(choose_rank(c(graphs, list(igraph::make_full_graph(2)))), 6L)
  bare <- as_graph_spectra(dense_spectra(graphs, 12), 240, sapply(graphs, igraph::ecount))
  expect_identical(choose_rank(bare), 6L)
})
