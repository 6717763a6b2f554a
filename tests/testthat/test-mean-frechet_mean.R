test_that("the mean is far nearer the target than any input, and like the sample", {
  set.seed(1)
  samples <- list(
    kernel = block_graphs(12, 120),
    model = replicate(12, igraph::sample_pa(240, m = 4, directed = FALSE), simplify = FALSE)
  )
  for (start in names(samples)) {
    spectra <- dense_spectra(samples[[start]], 2)
    fit <- frechet_mean(samples[[start]], 2)
    expect_close(fit$target, colMeans(spectra), 1e-7)
    expect_close(fit$variance, sum(apply(spectra, 2, var)) * 11 / 12, 1e-7)
    expect_built(fit$graph, fit$target, 0.002)
    expect_identical(fit$start, start)
    expect_close(
      igraph::ecount(fit$graph) / mean(sapply(samples[[start]], igraph::ecount)), 1, 0.02
    )
  }
})

test_that("the mean of trees keeps their edge count and degrees, whatever the seed", {
  set.seed(1)
  trees <- replicate(30, igraph::sample_pa(150, directed = FALSE), simplify = FALSE)
  degrees <- sapply(trees, function(tree) sort(igraph::degree(tree)))
  deviation <- function(sorted) mean(abs(sorted - rowMeans(degrees)))
  means <- replicate(15, frechet_mean(trees, 5)$graph, simplify = FALSE)
  expect_close(sapply(means, igraph::ecount) / 149, rep(1, 15), 0.04)
  expect_lt(
    median(sapply(means, function(graph) deviation(sort(igraph::degree(graph))))),
    max(apply(degrees, 2, deviation))
  )
})

test_that("weights give the weighted target and variance", {
  set.seed(2)
  graphs <- gnp_graphs(c(0.1, 0.2, 0.3), 100)
  spectra <- dense_spectra(graphs, 2)
  target <- colSums(spectra * c(0, 1, 3) / 4)
  expect_built(frechet_mean(graphs, 2, weights = c(0, 1, 3))$graph, target, 0.01)
  expect_equal(
    frechet_variance(graphs, 2, weights = c(0, 1, 3)),
    weighted.mean(apply(spectra, 1, distance, target)^2, c(0, 1, 3))
  )
  expect_error(frechet_mean(graphs, weights = c(1, -1, 1)), "`weights`")
})

test_that("the published construction fits the expected matrix, and warns of its gap", {
  set.seed(3)
  graphs <- block_graphs(40, 100)
  expect_warning(fit <- frechet_mean(graphs, 2, construction = "published"), "random draw")
  block <- rep(1:2, fit$kernel$sizes)
  expected <- fit$kernel$probabilities[block, block] * (1 - diag(200))
  expect_close(sum(expected) / 2, mean(sapply(graphs, igraph::ecount)), 1e-6)
  expect_close(distance(eigen(expected)$values[1:2], fit$target), fit$kernel$misfit, 1e-8)
  expect_built(fit$graph, fit$target)
  expect_gt(fit$gap, 0.1)
})

test_that("the mean of one kind of graph has its spectrum, with no warning", {
  set.seed(4)
  kinds <- list(
    igraph::make_empty_graph(1, directed = FALSE), igraph::make_empty_graph(9, directed = FALSE),
    igraph::make_full_graph(2), igraph::make_full_graph(30), igraph::make_ring(40),
    igraph::make_full_bipartite_graph(7, 9), igraph::disjoint_union(block_graphs(2))
  )
  for (graph in kinds) {
    expect_no_warning(fit <- suppressMessages(frechet_mean(list(graph, shuffled(graph)))))
    expect_built(fit$graph, dense_spectrum(graph, length(fit$target)), 1e-6)
  }
})

test_that("tiny samples reach the best graph that there is", {
  set.seed(5)
  on_five <- Filter(function(g) igraph::vcount(g) == 5, lapply(0:52, igraph::graph_from_atlas))
  possible <- dense_spectra(on_five, 2)
  for (i in 1:10) {
    fit <- quietly(frechet_mean(sample(on_five, 3), 2))
    expect_close(fit$gap, min(apply(possible, 1, distance, fit$target)), 1e-8)
  }
})

test_that("graphs of different sizes are averaged as they are, or per vertex", {
  set.seed(6)
  sizes <- seq(80, 160, 10)
  graphs <- gnp_graphs(0.2, sizes)
  expect_built(frechet_mean(graphs, 2)$graph, colMeans(dense_spectra(graphs, 2)), 0.01)
  fit <- frechet_mean(graph_spectra(graphs, 2, scale = "vertices"))
  target <- colMeans(dense_spectra(graphs, 2) / sizes)
  expect_close(
    fit$gap, distance(dense_spectrum(fit$graph, 2) / igraph::vcount(fit$graph), target), 1e-9
  )
  expect_lt(fit$gap, 1e-4)
})

test_that("one seed gives one graph, from graphs or spectra and on any number of threads", {
  set.seed(7)
  graphs <- block_graphs(6)
  mean_edges <- function(x, threads) {
    withr::local_options(graphmean.threads = threads)
    igraph::as_edgelist(withr::with_seed(1, frechet_mean(x, 2))$graph)
  }
  expect_identical(mean_edges(graphs, 1), mean_edges(graph_spectra(graphs, 2), 2))
})

test_that("a graph of weight zero plays no part, and named weights are matched", {
  set.seed(9)
  graphs <- setNames(
    lapply(c(2, 6, 4), igraph::sample_pa, n = 100, power = 1, directed = FALSE), letters[1:3]
  )
  mean_edges <- function(...) edge_set(withr::with_seed(1, quietly(frechet_mean(...)))$graph)
  for (start in c("auto", "sample")) {
    expect_identical(
      mean_edges(graphs, 2, c(c = 0, a = 1, b = 3), start = start),
      mean_edges(graphs[1:2], 2, c(1, 3), start = start)
    )
  }
  blocks <- block_graphs(20)
  with_outlier <- frechet_mean(
    c(blocks, list(igraph::make_full_graph(900))), weights = rep(1:0, c(20, 1))
  )
  expect_length(with_outlier$target, choose_rank(blocks))
  expect_output(print(with_outlier), "20 graphs \\(100 vertices")
  expect_error(frechet_variance(graphs, 2, c(a = 1, b = 1, z = 1)), "names of `weights`")
})

test_that("the median minimises the mean distance, also when it is one of the spectra", {
  set.seed(8)
  graphs <- c(block_graphs(9), gnp_graphs(c(0.9, 0.95), 100))
  spectra <- dense_spectra(graphs, 2)
  objective <- function(centre) mean(apply(spectra, 1, distance, centre))
  fit <- frechet_median(graphs, 2)
  expect_lte(objective(fit$target), optim(colMeans(spectra), objective)$value + 1e-8)
  expect_built(fit$graph, fit$target, 0.005)
  expect_close(frechet_median(graphs[c(1, 1, 1, 10, 11)], 2)$target, spectra[1, ], 1e-6)
})

test_that("the median's standard error is that of its sampling law, with an outlier too", {
  set.seed(10)
  draw <- function() rbind(cbind(rnorm(20, 30), rnorm(20, 15, 0.5)), c(200, 100))
  weights <- rep(1 / 21, 21)
  medians <- replicate(300, {
    values <- draw()
    colSums(centre_weights(values, weights, "median") * values)
  })
  errors <- replicate(40, median_error(draw(), weights))
  expect_close(mean(errors) / sqrt(sum(apply(medians, 1, var))), 1, 0.2)
})
