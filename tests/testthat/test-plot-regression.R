test_that("each plot draws, along numbers, dates and factors", {
  set.seed(1)
  data <- data.frame(
    p = runif(16, 0.2, 0.4), `{g}` = gl(2, 8), k = 1:2, day = as.Date("2024-01-01") + 1:16,
    check.names = FALSE
  )
  spectra <- graph_spectra(gnp_graphs(data$p), 2)
  fit <- frechet_regression(spectra ~ poly(p, 2) + `{g}` + factor(k) + day, data)
  for (along in names(data)) expect_draws(plot(fit, along = along))
  expect_identical(plot(fit, along = "{g}")$labels$x, "{g}")
  expect_draws(plot(fit, "residuals"))
  expect_draws(plot(fit, "graphs", at = c(0.25, 0.35)))
  expect_draws(plot(frechet_regression(spectra ~ p, data, method = "local")))
})

test_that("the curve is the fitted line", {
  set.seed(2)
  x <- runif(20)
  spectra <- noisy_spectra(20, x)
  curve <- subset(plot(frechet_regression(spectra ~ x))$data, eigenvalue == 1)
  expect_equal(curve$fit, unname(predict(lm(as.matrix(spectra)[, 1] ~ x), curve)))
})

test_that("a fit whose cluster is also a term draws, and says why it has no bands", {
  set.seed(3)
  data <- data.frame(colony = gl(4, 6), day = 1:6)
  fit <- frechet_regression(noisy_spectra(24) ~ day + colony, data, cluster = colony)
  for (along in names(data)) expect_draws(plot(fit, along = along))
  expect_match(plot(fit)$labels$caption, "rests on one cluster")
})
