test_that("every pair is drawn with its own probability", {
  p <- matrix(c(0.7, 0.2, 0, 0.2, 1, 0.5, 0, 0.5, 0.3), 3)
  graphs <- simulate(sbm_kernel(c(4, 3, 1), p), 4000, seed = 1)
  frequency <- Reduce(`+`, lapply(graphs, igraph::as_adjacency_matrix, sparse = FALSE)) / 4000
  block <- rep(1:3, c(4, 3, 1))
  expect_close(frequency, p[block, block] * (1 - diag(8)), 0.03)
})

test_that("draws have the spectra of igraph's sampler", {
  set.seed(2)
  ours <- simulate(sbm_kernel(c(50, 50), matrix(c(0.5, 0.05, 0.05, 0.3), 2)), 100)
  expect_close(colMeans(dense_spectra(ours, 3)), colMeans(dense_spectra(block_graphs(100), 3)), 0.3)
})

test_that("a million vertices, with more than 2^32 pairs, are covered evenly", {
  graph <- simulate(sbm_kernel(c(6e5, 4e5), matrix(c(6, 2, 2, 10) * 1e-7, 2)), seed = 3)[[1]]
  ends <- igraph::as_edgelist(graph)
  expected <- c(6e-7 * choose(6e5, 2), 2e-7 * 6e5 * 4e5, 1e-6 * choose(4e5, 2))
  expect_close(tabulate(1 + rowSums(ends > 6e5)) / expected, rep(1, 3), 0.02)
  expect_gt(chisq.test(tabulate(ceiling(ends[ends <= 6e5] / 1e4)))$p.value, 0.001)
  expect_true(igraph::is_simple(graph))
})

test_that("a seed repeats the draw and leaves the generator as it was", {
  kernel <- sbm_kernel(30, 0.2)
  set.seed(4)
  before <- .Random.seed
  expect_identical(
    edge_set(simulate(kernel, seed = 1)[[1]]), edge_set(simulate(kernel, seed = 1)[[1]])
  )
  expect_identical(.Random.seed, before)
})

test_that("kernels are checked, printed and plotted", {
  expect_error(sbm_kernel(c(5, 5), matrix(c(0.1, 0.2, 0.3, 0.1), 2)), "symmetric")
  kernel <- sbm_kernel(c(10, 20), diag(c(1, 0.5)))
  expect_output(print(kernel), "2 blocks, 30 vertices and 140 expected edges")
  expect_equal(summary(kernel)$degree, c(9, 9.5))
  expect_draws(plot(kernel))
  kernel$sizes <- 1:3
  expect_error(simulate(kernel), "3 x 3")
})
