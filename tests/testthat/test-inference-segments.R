test_that("segments come in a form that split() and the tidiers take", {
  set.seed(1)
  truth <- rep(1:3, c(15, 20, 10))
  spectra <- noisy_spectra(45, c(0, 12, 4)[truth], 0.5)
  days <- as.Date("2024-03-01") + 0:44
  fit <- frechet_segments(spectra, days)
  expect_identical(fit$changes, c(15L, 35L))
  expect_equal(unname(lengths(split(spectra, fit$segment))), c(15, 20, 10))
  expect_equal(tidy(fit, conf.int = TRUE)$end, days[c(15, 35, 45)])
  expect_close(summary(fit)$lambda2, tapply(as.matrix(spectra)[, 2], truth, mean), 1e-8)
  expect_equal(augment(fit, data.frame(days))$.segment, factor(truth))
  expect_equal(glance(fit)$changes, 2)
  expect_output(print(fit), "Found 2 changes")
  expect_draws(plot(fit))
})

test_that("a dependent series is rarely cut, and a real change rarely brings a false one", {
  skip_on_cran()
  set.seed(2)
  expect_lt(mean(replicate(100, length(changes_in(drifting(60, 0.8))) > 0)), 0.13)
  exact <- replicate(50, identical(changes_in(drifting(60, 0.8) + 20 * (1:60 > 25)), 25L))
  expect_gt(mean(exact), 0.85)
})

test_that("many changes are found, whatever their sizes", {
  set.seed(3)
  expect_equal(changes_in(normal(300) + 6 * rep(0:29 %% 2, each = 10)), 1:29 * 10)
  expect_equal(changes_in(normal(120) + rep(c(0, 5, 900, 905), each = 30)), 1:3 * 30)
  expect_equal(changes_in(cbind(rep(c(0, 1, 0), each = 8), 0)), c(8, 16))
})

test_that("a trend is called a trend, and a constant series has one segment", {
  set.seed(4)
  gradual <- frechet_segments(spectra_with(normal(50, 12) + 1:50))
  expect_length(gradual$changes, 1)
  expect_output(print(gradual), "gradual")
  expect_draws(plot(gradual))
  constant <- frechet_segments(rep(list(igraph::make_ring(9)), 10), rank = 2)
  expect_identical(constant$changes, integer())
  expect_output(print(constant), "no changes")
  expect_draws(plot(constant))
})

test_that("adjusted segments pass over a change in size", {
  set.seed(5)
  spectra <- sized_spectra(c(runif(25, 80, 130), runif(50, 120, 240)), 0.1 * (1:75 > 50))
  fit <- frechet_segments(spectra, adjust = "size")
  expect_identical(fit$changes, 50L)
  expect_draws(plot(fit))
  expect_error(frechet_segments(spectra, level = 0.001), "`replicates` must be at least 999")
})
