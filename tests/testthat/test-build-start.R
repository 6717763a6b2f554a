test_that("a model has the sample's size, degrees, clustering and components", {
  set.seed(1)
  classes <- function() igraph::disjoint_union(gnp_graphs(0.4, c(50, 30, 20, 10)))
  samples <- list(
    geometric = replicate(10, igraph::sample_grg(300, 0.12), simplify = FALSE),
    hubs = lapply(rep(c(200, 400), 5), igraph::sample_pa, m = 4, directed = FALSE),
    classes = replicate(10, classes(), simplify = FALSE)
  )
  measures <- function(graph) {
    c(
      igraph::vcount(graph), igraph::ecount(graph), igraph::transitivity(graph),
      max(igraph::components(graph)$csize), max(igraph::degree(graph)), sd(igraph::degree(graph))
    )
  }
  for (graphs in samples) {
    fit <- frechet_mean(graph_spectra(graphs, 4, keep = FALSE))
    expect_identical(fit$start, "model")
    expect_built(fit$graph, colMeans(dense_spectra(graphs, 4)), 0.02 * sqrt(fit$variance))
    ratios <- measures(fit$graph) / rowMeans(sapply(graphs, measures))
    expect_close(ratios[1:2], c(1, 1), 0.015)
    expect_close(ratios[-(1:2)], rep(1, 4), 0.15)
  }
})

test_that("the mean of trees is a tree, and that of paths a path", {
  set.seed(2)
  trees <- replicate(10, igraph::sample_pa(1000, power = 1.2, directed = FALSE), simplify = FALSE)
  fit <- frechet_mean(trees, 3)
  expect_true(igraph::is_connected(fit$graph) && igraph::ecount(fit$graph) == 999)
  expect_lt(fit$gap, 0.05 * fit$standard_error)
  path <- frechet_mean(lapply(1:5 * 100, igraph::make_ring, circular = FALSE), 3)$graph
  expect_true(igraph::isomorphic(path, igraph::make_ring(300, circular = FALSE)))
})

test_that("an input is used only if it is the answer, or as the last resort", {
  set.seed(3)
  graph <- igraph::sample_pa(80, m = 2, directed = FALSE)
  expect_identical(edge_set(frechet_mean(graph, 5)$graph), edge_set(graph))
  # No search finds a hypercube, whose eigenvalues repeat.
  cube <- igraph::make_lattice(rep(2, 6))
  near_cubes <- lapply(1:3, function(i) igraph::delete_edges(cube, seq_len(i)))
  expect_identical(quietly(frechet_mean(near_cubes, 20))$start, "sample")
  expect_identical(quietly(frechet_mean(near_cubes, 20, start = "model"))$start, "model")
  expect_error(frechet_mean(noisy_spectra(3), start = "model"), "their degrees")
})

test_that("a kernel's degrees and clustering are those of its draws", {
  kernel <- sbm_kernel(c(300, 200), matrix(c(0.3, 0.05, 0.05, 0.1), 2))
  graphs <- simulate(kernel, 20, seed = 4)
  degrees <- rowMeans(sapply(graphs, function(graph) sort(igraph::degree(graph))))
  expect_close(kernel_degrees(kernel, 10), colMeans(matrix(degrees, 50)), 0.7)
  expect_close(kernel_clustering(kernel), mean(sapply(graphs, igraph::transitivity)), 0.003)
})

test_that("a mean meets both ends of the spectrum", {
  set.seed(5)
  graphs <- block_graphs(10, 60, c(0.08, 0.08), 0.3)
  ends <- function(graph) extreme_values(weight_matrix(graph), 2, 2)
  fit <- frechet_mean(graph_spectra(graphs, 2, lowest = 2))
  expect_close(fit$gap, distance(ends(fit$graph), rowMeans(sapply(graphs, ends))), 1e-6)
  expect_lt(fit$gap, 0.02)
  expect_identical(tidy(fit)$eigenvalue, c(1L, 2L, -2L, -1L))
  expect_draws(plot(fit))
})

test_that("noise in a large graph's sampled clustering does not turn the start from the kernel", {
  skip_on_cran()
  set.seed(1)
  starts <- replicate(6, {
    graphs <- block_graphs(2, size = 5e4, within = c(3e-4, 2e-4), between = 4e-5)
    frechet_mean(graphs, rank = 2)$start
  })
  expect_identical(starts, rep("kernel", 6))
})
