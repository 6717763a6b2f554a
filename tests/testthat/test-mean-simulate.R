test_that("simulated graphs have the sample's mean and covariance", {
  set.seed(1)
  graphs <- lapply(runif(25, 0.3, 0.5), function(p) block_graphs(1, 40, c(p, 0.7 - p))[[1]])
  spectra <- dense_spectra(graphs, 2)
  simulated <- dense_spectra(simulate(frechet_mean(graphs, 2), 300), 2)
  expect_lt(distance(colMeans(simulated), colMeans(spectra)), 0.2 * sqrt(sum(diag(cov(spectra)))))
  expect_lt(distance(cov(simulated), cov(spectra)), 0.2 * norm(cov(spectra), "F"))
})

test_that("a mean that started from the kernel never leaks an input graph", {
  set.seed(2)
  graphs <- lapply(block_graphs(5), shuffled)
  simulated <- simulate(frechet_mean(graphs, 2, start = "kernel"), 5)
  overlap <- function(x, y) mean(edge_set(x) %in% edge_set(y))
  expect_lt(max(sapply(simulated, function(x) sapply(graphs, overlap, x))), 0.35)
})
