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
})

test_that("the default null holds its size where permutations do not, and has power", {
  skip_on_cran()
  set.seed(2)
  rate <- function(shift = 0, autocorrelation = 0, ...) {
    rejection_rate(400, function() {
      frechet_changepoint(
        noisy_spectra(80, shift, 1, autocorrelation),
        replicates = 99, ...
      )$p.value
    })
  }
  expect_close(
    c(rate(), rate(0, 0.6), rate(0, c(0.2, 0.4)), rate(null = "independent")), rep(0.05, 4), 0.045
  )
  expect_gt(rate(0, 0.6, null = "independent"), 0.5)
  expect_gt(rate(1:80 > 50), 0.8)
})

test_that("series without noise get a right answer", {
  rings <- rep(list(igraph::make_ring(9)), 10)
  expect_equal(frechet_changepoint(rings, 2)$p.value, 1)
  step <- frechet_changepoint(replace(rings, 7:10, list(igraph::make_full_graph(9))), 2)
  expect_equal(c(unname(step$estimate), step$p.value), c(6, 0.001))
  expect_error(frechet_changepoint(rings[1:7]), "at least 8")
})
