expect_exact <- function(graph, target, lowest = 0) {
  values <- extreme_values(weight_matrix(graph), length(target) - lowest, lowest)
  expect_lt(distance(values, target), 1e-7 * max(abs(target)))
}

test_that("a weighted consensus is exact, in any unit, and keeps the average's signs", {
  set.seed(1)
  matrices <- correlation_matrices(10)
  average <- Reduce(`+`, matrices) / 10
  for (unit in c(1e-12, 1, 1e12)) {
    fit <- frechet_mean(graph_spectra(lapply(matrices, `*`, unit), 4, lowest = 1))
    expect_exact(fit$graph, unit * rowMeans(sapply(matrices, extreme_values, 4, 1)), 1)
    weights <- weight_matrix(fit$graph, rownames(average))
    expect_identical(sign(weights), sign(average))
    expect_gt(cor(c(weights), c(average)), 0.98)
  }
  expect_output(print(summary(fit)), "weighted.*average matrix.*mean absolute weight")
  expect_draws(plot(fit, "adjacency"))
  expect_error(frechet_mean(matrices, 2, start = "kernel"), "unweighted")
  expect_error(frechet_mean(matrices, 2, construction = "published"), "unweighted")
})

test_that("a weighted model is exact, and follows the sample's weights and strengths", {
  set.seed(2)
  counts <- function() {
    graph <- igraph::sample_grg(150, 0.18)
    weight_matrix(igraph::set_edge_attr(graph, "weight", value = rexp(igraph::ecount(graph))))
  }
  scrambled <- lapply(correlation_matrices(10), function(x) `dimnames<-`(anonymous(x), dimnames(x)))
  for (matrices in list(replicate(10, counts(), simplify = FALSE), scrambled)) {
    fit <- frechet_mean(matrices, 3)
    expect_identical(fit$start, "model")
    expect_exact(fit$graph, rowMeans(sapply(matrices, extreme_values, 3)))
    weights <- weight_matrix(fit$graph)
    for (profile in list(
      function(x) sort(rowSums(abs(x))), function(x) quantile(x[x != 0], ppoints(50)),
      function(x) sum(x != 0)
    )) {
      usual <- rowMeans(rbind(sapply(matrices, profile)))
      expect_lt(mean(abs(profile(weights) - usual)), 0.12 * mean(abs(usual)))
    }
    expect_identical(any(weights < 0), any(matrices[[1]] < 0))
  }
})

test_that("repeated values and extrapolation keep a weighted graph exact and positive", {
  set.seed(3)
  torus <- weight_matrix(cartesian_product(igraph::make_ring(8), igraph::make_ring(8)))
  fit <- frechet_mean(lapply(1:4 / 3, `*`, torus), 5, start = "model")
  expect_exact(fit$graph, extreme_values(torus * 2.5 / 3, 5))
  x <- 1:10
  base <- abs(correlation_matrices(1)[[1]])
  matrices <- lapply(x, function(x) {
    noise <- matrix(rlnorm(1600, 0, 0.5), 40)
    base * (noise + t(noise)) * (1 + x / 10)
  })
  regression <- frechet_regression(matrices ~ x, rank = 3)
  graph <- predict(regression, data.frame(x = -3))[[1]]
  expect_exact(
    graph, c(predict(lm(t(sapply(matrices, extreme_values, 3)) ~ x), data.frame(x = -3)))
  )
  expect_gt(min(igraph::E(graph)$weight), 0)
})

test_that("a target that needs more edges than the memory holds is refused", {
  expect_error(graph_from_spectrum(c(5e4, 2e4), 1e5, edges = 1e6), class = "graphmean_error_memory")
})
