test_that("clusters are found, and each centre is built as a graph", {
  set.seed(1)
  truth <- rep(1:3, 5)
  graphs <- gnp_graphs(truth / 8, 80)
  fit <- frechet_kmeans(graphs, 3, rank = 2)
  spectra <- dense_spectra(graphs, 2)
  expect_identical(fit$cluster, truth)
  for (k in 1:3) expect_built(fit$centers[[k]], colMeans(spectra[truth == k, ]), 0.01)
  expect_equal(glance(fit)$tot.withinss, sum(resid(lm(spectra ~ factor(truth)))^2))
  expect_identical(predict(fit, gnp_graphs(c(3, 1) / 8, 80)), c(3L, 1L))
  expect_equal(summary(fit)$size, c(5, 5, 5))
  expect_equal(augment(fit)$.cluster, factor(truth))
  expect_output(print(fit), "k-means of 15 graphs")
  expect_draws(plot(fit))
  expect_draws(plot(frechet_kmeans(graphs, 1, rank = 1)))
})

test_that("there can be as many clusters as distinct spectra, and no more", {
  graphs <- rep(list(igraph::make_ring(9), igraph::make_full_graph(9)), 2)
  expect_identical(frechet_kmeans(graphs, 2, rank = 2)$cluster, c(1L, 2L, 1L, 2L))
  expect_error(frechet_kmeans(graphs, 3, rank = 2), "only 2 distinct spectra")
})

test_that("the number of clusters is chosen, and may be one", {
  set.seed(2)
  chosen <- function(points) max(choose_clusters(points, 1:6, 10, 1e-8)$cluster)
  expect_equal(chosen(normal(60)), 1)
  expect_equal(chosen(normal(8)), 1)
  expect_equal(chosen(matrix(1, 20, 2)), 1)
  expect_equal(chosen(cbind(rep(1:2, 10))), 2)
  expect_equal(chosen(normal(60) + 6 * rep(1:5, 12)), 5)

  fit <- frechet_kmeans(gnp_graphs(rep(1:3, 8) / 8, 60), 1:5, rank = 2)
  expect_identical(fit$cluster, rep(1:3, 8))
  expect_output(print(fit), "chose 3 clusters")
  expect_draws(plot(fit, "choice"))
  expect_equal(augment(fit, data.frame(id = 1:24), more = 1)$.cluster, factor(rep(1:3, 8)))
  expect_error(augment(fit, data.frame(id = 1:2)), "`data`")
})

test_that("adjusted clusters follow structure, where plain ones follow density", {
  skip_on_cran()
  set.seed(3)
  draw <- function(kinds) {
    lapply(c(3, 8)[kinds], function(ratio) {
      chances <- 1 + diag(ratio - 1, 3)
      igraph::sample_sbm(120, chances / mean(chances) * runif(1, 0.1, 0.3), rep(40, 3))
    })
  }
  truth <- rep(1:2, 20)
  spectra <- graph_spectra(draw(truth), 3)
  expect_output(print(frechet_kmeans(spectra, 2)), "differ in mean degree")
  fit <- frechet_kmeans(spectra, 2, adjust = "size")
  expect_identical(fit$cluster, truth)
  expect_identical(predict(fit, draw(c(2, 1, 2))), c(2L, 1L, 2L))
  expect_identical(predict(fit, spectra[2]), 2L)
  expect_close(fit$targets[1, ], colMeans(as.matrix(spectra)[truth == 1, ]), 1e-8)
  expect_draws(plot(fit))
})
