test_that("predicted graphs reach their targets and resemble their neighbours", {
  set.seed(1)
  data <- data.frame(m = rep(2:6, 3))
  graphs <- lapply(data$m, function(m) igraph::sample_pa(200, m = m, directed = FALSE))
  fit <- frechet_regression(graphs ~ m, data, 3)
  new <- data.frame(m = c(2, NA, 6))
  predicted <- predict(fit, new)
  targets <- predict(lm(dense_spectra(graphs, 3) ~ m, data), new)
  for (i in c(1, 3)) {
    expect_built(predicted[[i]], targets[i, ], 0.005)
    expect_close(igraph::ecount(predicted[[i]]) / (200 * new$m[i]), 1, 0.06)
    expect_gt(max(igraph::degree(predicted[[i]])), 2.5 * mean(igraph::degree(predicted[[i]])))
  }
  expect_null(predicted[[2]])
  expect_s3_class(predict(fit, new, "kernel")[[3]], "sbm_kernel")
})

test_that("targets out of reach warn once, and keep their true gaps", {
  set.seed(2)
  t <- 1:12 / 12
  graphs <- lapply(t, function(t) block_graphs(1, 40, c(0.7 - 0.2 * t, 0.3 + 0.1 * t), 0.02)[[1]])
  fit <- frechet_regression(graphs ~ t, rank = 2)
  far <- data.frame(t = c(4, -30, 30))
  warnings <- capture_warnings(predicted <- predict(fit, far))
  expect_length(warnings, 1)
  expect_match(warnings, "3 of 3 graphs")
  expect_error(predict(fit, data.frame(t = 1e300)), "beyond any graph")
  targets <- predict(fit, far, "spectrum")
  for (i in 1:3) expect_built(predicted[[i]], targets[i, ])
  expect_close(predicted[[1]]$gap, diff(targets[1, ]) / sqrt(2), 0.05)
})

test_that("one seed gives the same predictions on any number of threads", {
  set.seed(3)
  p <- 1:6 / 20
  fit <- frechet_regression(gnp_graphs(p) ~ p, rank = 1)
  edges <- lapply(1:2, function(threads) {
    withr::local_options(graphmean.threads = threads)
    lapply(withr::with_seed(1, predict(fit)), igraph::as_edgelist)
  })
  expect_identical(edges[[1]], edges[[2]])
})
