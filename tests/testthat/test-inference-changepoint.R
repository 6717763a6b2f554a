test_that("the scan is the share of variance that each split explains", {
  set.seed(1)
  spectra <- noisy_spectra(50, 2 * (1:50 > 30))
  values <- as.matrix(spectra)
  change <- frechet_changepoint(spectra)
  explained <- function(t) {
    1 - sum(resid(lm(values ~ I(1:50 > t)))^2) / sum(scale(values, scale = FALSE)^2)
  }
  expect_equal(change$scan$explained, sapply(5:45, explained))
  expect_equal(unname(change$estimate), 30)
  expect_equal(tidy(change)$estimate, 30)
  expect_draws(plot(change))
  expect_draws(plot(change, "scan"))
})

test_that("the default null holds its size where permutations do not, and has power", {
  skip_on_cran()
  set.seed(2)
  rate <- function(shift = 0, autocorrelation = 0, ...) {
    rejection_rate(200, function() {
      frechet_changepoint(
        noisy_spectra(80, shift, 1, autocorrelation),
        replicates = 39, ...
      )$p.value
    })
  }
  expect_close(
    c(rate(), rate(0, 0.6), rate(0, c(0.2, 0.4)), rate(null = "independent")), rep(0.05, 4), 0.045
  )
  expect_gt(rate(0, 0.6, null = "independent"), 0.5)
  expect_gt(rate(1.5 * (1:80 > 50)), 0.85)
})

test_that("series without noise get a right answer", {
  rings <- rep(list(igraph::make_ring(9)), 10)
  expect_equal(frechet_changepoint(rings, 2)$p.value, 1)
  step <- frechet_changepoint(replace(rings, 7:10, list(igraph::make_full_graph(9))), 2)
  expect_equal(c(unname(step$estimate), step$p.value), c(6, 0.001))
  expect_error(frechet_changepoint(rings[1:7]), "at least 8")
})

test_that("every shape of change is found, and more surely as it grows", {
  skip_on_cran()
  set.seed(3)
  shapes <- list(
    trend = 1:60 / 60, stairs = rep(0:3, each = 15), reverting = rep(c(0, 1, 0), each = 20),
    crash = pmax(1:60 - 50, 0) / 10, decay = exp(-(1:60) / 15)
  )
  for (shape in shapes) {
    expect_gt(change_rate(20, function() normal(60) + 7 * shape), 0.8)
    expect_equal(change_rate(10, function() normal(60) + 100 * shape), 1)
  }
})

test_that("drift, shared or not, growing spread and heavy tails are no change", {
  skip_on_cran()
  set.seed(4)
  expect_lt(change_rate(150, function() drifting(60, 0.9) + normal(60)), 0.13)
  expect_lt(change_rate(150, function() 5 * c(drifting(60, 0.9, 1)) + normal(60)), 0.13)
  expect_lt(change_rate(150, function() normal(60) * rep(c(1, 3), c(48, 12))), 0.13)
  expect_lt(change_rate(150, function() matrix(rt(180, 2), 60)), 0.13)
  expect_lt(change_rate(50, function() drifting(30, 0.8, 20)), 0.15)
})

test_that("a change of any size is found behind a drifting density", {
  skip_on_cran()
  set.seed(5)
  for (height in c(8, 40, 200)) {
    noise <- function() 10 * c(drifting(60, 0.8, 1)) + normal(60) + (1:60 > 30) %o% c(0, height, 0)
    expect_gt(change_rate(20, noise), 0.85)
  }
})

test_that("the result describes the change, over real time", {
  set.seed(6)
  days <- as.Date("2024-01-01") + 0:59
  stairs <- frechet_changepoint(noisy_spectra(60, rep(c(0, 9, 30), each = 20)), time = days)
  expect_equal(c(stairs$changes, unname(stairs$estimate)), c(20, 40, 40))
  expect_output(print(stairs), "2024-02-09")
  expect_draws(plot(stairs))
  ramp <- frechet_changepoint(noisy_spectra(60, 20 * pmin(pmax(1:60 - 25, 0), 17)))
  expect_equal(ramp$trend, list(degree = 1, first = 25, last = 42))
  expect_draws(plot(ramp))
  expect_error(frechet_changepoint(noisy_spectra(60), time = rev(days)), "`time` must not")
})

test_that("a decline in size is a change, until it is adjusted for", {
  set.seed(7)
  spectra <- sized_spectra(seq(200, 80, length.out = 40))
  expect_output(print(frechet_changepoint(spectra)), "differ in vertex count")
  adjusted <- frechet_changepoint(spectra, adjust = "size")
  expect_gt(adjusted$p.value, 0.05)
  expect_output(print(adjusted), "do not overlap")
  expect_draws(plot(adjusted))
})

test_that("neither the unit nor the number of threads changes the result", {
  noise <- withr::with_seed(8, 3 * rnorm(40) + normal(40, 7) + 2 * (1:40 > 25))
  results <- Map(function(unit, threads) {
    withr::local_options(graphmean.threads = threads)
    values <- unit * as.matrix(spectra_with(noise))
    series <- list(values = values, covariates = matrix(0, 40, 0), dependent = TRUE, shortest = 4)
    cpp_changepoint(series, withr::with_seed(1, new_replicates(99)), local_control("Test"))
  }, c(1e-12, 1e12), 1:2)
  expect_equal(results[[1]], results[[2]], tolerance = 1e-6)
})

test_that("with independent errors, the statistic is the penalised ratio of least-squares fits", {
  set.seed(9)
  values <- rnorm(50) + 4 * (1:50 > 20)
  change <- frechet_changepoint(spectra_with(cbind(values)), null = "independent")
  ratio <- 2 * c(logLik(lm(values ~ I(1:50 > 20))) - logLik(lm(values ~ 1)))
  expect_equal(unname(change$statistic), ratio - 1.75 * log(50))
})
