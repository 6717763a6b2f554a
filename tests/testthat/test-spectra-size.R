test_that("in a small sample, the size share is lm()'s adjusted R squared", {
  set.seed(1)
  edges <- sample(400:600, 10)
  values <- edges / 50 + rnorm(10)
  spectra <- as_graph_spectra(cbind(values), 100, edges)
  expect_equal(size_share(spectra), summary(lm(values ~ edges))$adj.r.squared)
  expect_equal(size_share(spectra, rep(1:0, c(6, 4))), size_share(spectra[1:6]))
  expect_identical(size_share(spectra[1:3]), NA_real_)
})

test_that("the size share follows curves, and not noise", {
  set.seed(2)
  sparse <- lapply(round(2^runif(60, 4, 9)), function(n) igraph::sample_gnm(n, 2 * n))
  expect_gt(size_share(graph_spectra(sparse, 3, scale = "vertices")), 0.95)
  shares <- replicate(50, {
    values <- as.matrix(noisy_spectra(15))
    size_share(as_graph_spectra(values, sample(500:900, 15), sample(9000:9900, 15)))
  })
  expect_lt(mean(shares), 0.1)
})

test_that("empty graphs have a size too", {
  graphs <- c(gnp_graphs(1:28 / 40, 30), rep(list(igraph::make_empty_graph(30, FALSE)), 2))
  expect_gt(size_share(graph_spectra(graphs, 2)), 0.95)
  expect_true(all(size_free_values(graph_spectra(graphs[c(29, 30, 29)], 2)) == 0))
})
