# The chance that a new graph with this `deviation` falls in the interval, over many samples.
chance_inside <- function(draw_fit, at, deviation) {
  rowMeans(replicate(60, {
    band <- predict(draw_fit(), at, interval = "prediction")
    chance <- function(limit) pnorm(sweep(limit, 2, c(150, 100, 50)) / deviation)
    rowMeans(chance(band$upr) - chance(band$lwr))
  }))
}

test_that("with no covariate, a prediction interval is that of lm()", {
  set.seed(1)
  spectra <- noisy_spectra(7)
  at <- data.frame(x = 1)
  band <- predict(frechet_regression(spectra ~ 1), at, interval = "prediction", level = 0.9)
  expected <- predict(lm(as.matrix(spectra)[, 2] ~ 1), at, interval = "prediction", level = 0.9)
  expect_equal(unname(sapply(band, `[`, 2)), c(expected))
})

test_that("prediction intervals follow unequal spread, and allow for a new subject", {
  skip_on_cran()
  set.seed(2)
  x <- ppoints(60)
  noisy <- x < 0.15
  subject <- gl(6, 1, 60)
  at <- data.frame(x = c(0.1, 0.9), noisy = c(TRUE, FALSE))
  growing <- function(method) {
    frechet_regression(noisy_spectra(60, 0, exp(2 * x)) ~ x, method = method)
  }
  chances <- c(
    chance_inside(function() growing("global"), at, exp(2 * at$x)),
    chance_inside(function() growing("local"), at, exp(2 * at$x)),
    chance_inside(function() {
      frechet_regression(noisy_spectra(60, 0, 1 + 2 * noisy) ~ noisy)
    }, at, c(3, 1)),
    chance_inside(function() {
      frechet_regression(noisy_spectra(60, 2 * rnorm(6)[subject]) ~ x, cluster = subject)
    }, at, sqrt(5))
  )
  expect_close(chances, rep(0.95, 8), 0.035)
})

test_that("a constant eigenvalue has no spread, and a missing covariate no interval", {
  set.seed(3)
  x <- runif(20)
  spectra <- as_graph_spectra(cbind(rnorm(20, 30), 0), 100, 1000)
  band <- predict(frechet_regression(spectra ~ x), list(x = c(0.5, NA)), interval = "prediction")
  expect_equal(unname(band$upr[, 2] - band$lwr[, 2]), c(0, NA))
})
