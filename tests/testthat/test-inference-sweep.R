test_that("each setting is frechet_test() on the same permutations", {
  set.seed(1)
  matrices <- coupled_matrices(rep(c(0.5, 0.4), each = 8))
  groups <- gl(2, 8)
  grid <- withr::with_seed(1, frechet_sweep(matrices, groups, c(0.3, 0.1, 0.2), rank = c(4, 2)))
  table <- tidy(grid, conf.int = TRUE)
  expect_equal(table[1:2], data.frame(density = rep(1:3 / 10, each = 2), rank = c(2, 4)))
  for (i in c(1, 6)) {
    graphs <- as_graphs(matrices, density = table$density[i])
    single <- withr::with_seed(1, frechet_test(graphs, groups, rank = table$rank[i]))
    expect_close(table$statistic[i], single$statistic, 1e-4)
    expect_equal(table$p.value[i], single$p.value)
  }
  expect_equal(grid$p.value, min(table$adj.p.value))
  expect_gte(grid$p.value, min(table$p.value))
  expect_equal(glance(grid)$settings, 6)
  expect_output(print(grid), "Of the 6 settings")
  expect_draws(plot(grid))
})

test_that("one p-value holds over the grid", {
  skip_on_cran()
  set.seed(2)
  rate <- function(shift) {
    rejection_rate(120, function() {
      spectra <- spectra_with(normal(20, 8) + (1:20 > 10) %o% c(shift, numeric(7)))
      frechet_sweep(spectra, gl(2, 10), rank = c(1, 2, 4, 8), permutations = 59)$p.value
    })
  }
  expect_lt(rate(0), 0.1)
  expect_gt(rate(2.5), 0.9)
})

test_that("spectra that hold their graphs can be cut, with or without the weights", {
  set.seed(3)
  spectra <- graph_spectra(coupled_matrices(rep(c(0.8, 0.2), each = 6)), 2, lowest = 1)
  grid <- frechet_sweep(spectra, gl(2, 6), threshold = c(0.1, 0.2, 2), weighted = TRUE)
  expect_match(grid$method, "weighted")
  expect_equal(glance(grid)$lowest, 1)
  expect_equal(grid$table$adj.p.value < 0.05, c(TRUE, TRUE, FALSE))
  expect_draws(plot(frechet_sweep(spectra, gl(2, 6), rank = 1:2)))
  bare <- graph_spectra(spectra, keep = FALSE)
  expect_error(frechet_sweep(bare, gl(2, 6), density = 0.1), "`density` needs the graphs")
  expect_error(frechet_sweep(spectra, gl(2, 6), 0.1, 0.1), "not both")
  expect_error(frechet_sweep(spectra, gl(2, 6), 0.1, misspelt = 1), "misspelt")
})
