test_that("the printout and summary tell what was done", {
  set.seed(1)
  graphs <- setNames(gnp_graphs(seq(0.1, 0.4, length.out = 8)), paste0("{.b s", 1:8, "}"))
  fit <- frechet_mean(graphs, 2, start = "sample")
  name <- names(graphs)[fit$input]
  expect_output(
    print(fit), paste0("input graph ", fit$input, ' ("', name, '"), with'),
    fixed = TRUE
  )
  changed <- table(c(edge_set(fit$graph), edge_set(graphs[[fit$input]]))) == 1
  expect_gt(sum(changed), 0)
  expect_equal(fit$changed, sum(changed) / igraph::ecount(graphs[[fit$input]]))

  spectra <- dense_spectra(graphs, 2)
  residuals <- resid(lm(spectra ~ sapply(graphs, igraph::ecount)))
  expect_equal(summary(fit)$size_share, 1 - sum(residuals^2) / sum(scale(spectra, scale = FALSE)^2))
  expect_output(print(summary(fit)), "Misfit.*met  one vertex count.*counts alone explain")
  expect_identical(igraph::as.igraph(fit), fit$graph)
  expect_close(tidy(fit)$graph, dense_spectrum(fit$graph, 2), 1e-7)
  expect_equal(glance(fit)$gap, fit$graph$gap)
})

test_that("both plots draw, with or without input graphs and at any size", {
  set.seed(2)
  fits <- list(
    frechet_mean(block_graphs(4, 400, c(0.1, 0.05), 0.01), 2),
    frechet_mean(noisy_spectra(5)[1:2], 1),
    frechet_mean(igraph::make_empty_graph(1, directed = FALSE))
  )
  for (fit in fits) {
    expect_draws(plot(fit))
    expect_draws(plot(fit, "adjacency"))
  }
})

test_that("the adjacency plot finds shuffled blocks", {
  set.seed(3)
  tiles <- adjacency_tiles(edges_of(shuffled(block_graphs(1)[[1]]), "A graph"), 2)
  same_half <- (tiles$x < 50) == (tiles$y < 50)
  expect_close(c(tapply(tiles$density, same_half, mean)), c(0.05, 0.4), 0.03)
})

test_that("bootstrap intervals cover", {
  skip_on_cran()
  set.seed(4)
  fit <- frechet_mean(noisy_spectra(15))
  covered <- replicate(300, {
    fit$spectra <- noisy_spectra(15)
    limits <- confint(fit, replicates = 499)
    limits[, 1] < c(150, 100, 50) & c(150, 100, 50) < limits[, 2]
  })
  expect_close(mean(covered), 0.95, 0.025)
  expect_equal(dimnames(confint(fit, "lambda2", level = 0.9)), list("lambda2", c("5 %", "95 %")))
})
