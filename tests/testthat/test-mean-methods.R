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

  expect_output(print(summary(fit)), "clustering.*Misfit.*met  one vertex count.*alone explain")
  expect_identical(igraph::as.igraph(fit), fit$graph)
  expect_close(tidy(fit)$graph, dense_spectrum(fit$graph, 2), 1e-7)
  expect_equal(glance(fit, unused = TRUE)$gap, fit$graph$gap)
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
