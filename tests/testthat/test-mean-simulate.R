test_that("simulated graphs have the sample's mean and covariance", {
  set.seed(1)
  graphs <- lapply(runif(25, 0.3, 0.5), function(p) block_graphs(1, 40, c(p, 0.7 - p))[[1]])
  spectra <- dense_spectra(graphs, 2)
  simulated <- dense_spectra(simulate(frechet_mean(graphs, 2), 300), 2)
  expect_lt(distance(colMeans(simulated), colMeans(spectra)), 0.2 * sqrt(sum(diag(cov(spectra)))))
  expect_lt(distance(cov(simulated), cov(spectra)), 0.2 * norm(cov(spectra), "F"))
})

test_that("simulated graphs never hold an input's edges or names", {
  set.seed(2)
  probabilities <- pair_probabilities(80)
  graphs <- replicate(8, draw_pairs(probabilities), simplify = FALSE)
  inputs <- lapply(graphs, function(graph) edge_set(igraph::delete_vertex_attr(graph, "name")))
  for (start in c("auto", "sample")) {
    simulated <- quietly(simulate(frechet_mean(graphs, 3, start = start), 5))
    expect_false(any(sapply(simulated, igraph::is_named)))
    shares <- sapply(simulated, function(x) sapply(inputs, function(y) mean(edge_set(x) %in% y)))
    expect_lt(max(shares), 1.5 * igraph::edge_density(graphs[[1]]))
  }
})

test_that("simulated graphs keep components apart, and have weights if the sample does", {
  set.seed(3)
  graphs <- replicate(12, igraph::disjoint_union(gnp_graphs(0.4, c(30, 25, 20))), simplify = FALSE)
  simulated <- quietly(simulate(frechet_mean(graphs, 3), 10))
  expect_close(mean(sapply(simulated, function(x) max(igraph::components(x)$csize))), 30, 4)
  matrices <- correlation_matrices(12)
  values <- sapply(matrices, extreme_values, 2)
  simulated <- lapply(simulate(frechet_mean(matrices, 2), 40), weight_matrix)
  expect_close(
    rowMeans(sapply(simulated, extreme_values, 2)), rowMeans(values), max(apply(values, 1, sd)) / 2
  )
})

test_that("a regression simulates row by row, with each group's own spread", {
  set.seed(4)
  group <- gl(2, 20)
  graphs <- gnp_graphs(c(runif(20, 0.19, 0.21), runif(20, 0.3, 0.6)))
  simulated <- simulate(
    frechet_regression(graphs ~ group, rank = 1), 60, newdata = data.frame(group = gl(2, 1))
  )
  for (statistic in list(mean, sd)) {
    drawn <- tapply(dense_spectra(simulated, 1), gl(2, 60), statistic)
    expect_close(drawn / tapply(dense_spectra(graphs, 1), group, statistic), c(1, 1), 0.25)
  }
})

test_that("the seed attribute repeats a simulation", {
  set.seed(5)
  fit <- frechet_mean(block_graphs(4), 2)
  first <- simulate(fit)
  withr::with_preserve_seed({
    assign(".Random.seed", attr(first, "seed"), globalenv()) # nolint: object_name_linter.
    expect_identical(edge_set(simulate(fit)[[1]]), edge_set(first[[1]]))
  })
  expect_identical(attr(simulate(fit, seed = 7), "seed"), structure(7, kind = as.list(RNGkind())))
})
