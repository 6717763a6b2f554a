test_that("a mean has the t interval of each eigenvalue", {
  set.seed(1)
  for (count in c(2, 3, 15)) {
    values <- cbind(rnorm(count, 12, 0.3), rnorm(count, 6, 0.3))
    fit <- quietly(frechet_mean(as_graph_spectra(values, 40, 220)))
    expect_close(t(confint(fit)), apply(values, 2, function(x) t.test(x)$conf.int), 1e-10)
  }
  expect_equal(dimnames(confint(fit, "lambda2", level = 0.9)), list("lambda2", c("5 %", "95 %")))
})

test_that("intervals cover for medians and for unequal weights, in tiny samples too", {
  skip_on_cran()
  set.seed(2)
  fit <- frechet_median(noisy_spectra(5))
  coverage <- function(centre, weights) {
    fit[c("centre", "weights")] <- list(centre, proportions(weights))
    mean(replicate(200, {
      fit$spectra <- noisy_spectra(length(weights))
      limits <- confint(fit, replicates = 199)
      limits[, 1] < c(150, 100, 50) & c(150, 100, 50) < limits[, 2]
    }))
  }
  rates <- c(
    vapply(c(2, 3, 6, 15), function(count) coverage("median", rep(1, count)), 0),
    coverage("mean", c(5, 1, 1)), coverage("mean", 1:10)
  )
  expect_close(rates, rep(0.96, 6), 0.039)
})
