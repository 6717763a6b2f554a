test_that("a local fit is kernel-weighted least squares", {
  set.seed(5)
  data <- regression_data(80)
  fit <- frechet_regression(
    spectra ~ x + z, data,
    method = "local", bandwidth = c(z = 2, x = 0.2), weights = w
  )
  kernel <- data$w * dnorm(data$x, 0.4, 0.2) * dnorm(data$z, 0.5, 2)
  at <- data.frame(x = 0.4, z = 0.5)
  expect_equal(predict(fit, at, "spectrum"), predict(lm(y ~ x + z, data, weights = kernel), at))
  expect_warning(
    far <- predict(fit, data.frame(x = c(0.5, 9), z = 0), "spectrum"), "too little data"
  )
  expect_identical(unname(is.na(far[, 1])), c(FALSE, TRUE))
  wide <- update(fit, bandwidth = 1e9)
  expect_equal(fitted(wide), fitted(lm(y ~ x + z, data, weights = w)))
  expect_error(coef(fit), "local fit")
  expect_error(frechet_regression(spectra ~ g, data, method = "local"), "numeric")
})

test_that("cross-validation follows a curve and ignores a useless covariate", {
  set.seed(6)
  data <- data.frame(x = runif(200), z = runif(200))
  spectra <- noisy_spectra(200, 5 * sin(8 * data$x))
  fit <- frechet_regression(spectra ~ x + z, data, method = "local")
  expect_lt(sd(fitted(fit)[, 1] - 5 * sin(8 * data$x)), 0.45)
  expect_gt(fit$bandwidth[["z"]], 5 * fit$bandwidth[["x"]])
})

test_that("points that share local fits stay close to their own", {
  set.seed(1)
  x <- matrix(runif(6000), 3000)
  spectra <- noisy_spectra(3000, 2 * sin(6 * x[, 1]))
  for (columns in list(1, 1:2)) {
    z <- x[, columns, drop = FALSE]
    fit <- frechet_regression(spectra ~ z, method = "local", bandwidth = 0.08)
    weights <- t(sapply(1:40, function(i) local_weights(z, z[i, ], 0.08)))
    errors <- sqrt(rowSums(weights^2))
    misses <- (fitted(fit)[1:40, ] - weights %*% as.matrix(spectra)) / errors
    expect_lt(sqrt(mean(misses^2)), c(0.01, 0.1)[length(columns)])
    expect_close(smoother_weights(fit, z[1:40, , drop = FALSE]), weights, 1e-8)
    expect_close(mean(uncertainty(fit, z)$errors[1:40, ] / errors), 1, 0.05)
    expect_close(smooth(fit$smoother, z, z), z, 1e-8)
  }
})

test_that("each eigenvalue has its own bandwidth, unless one is given", {
  set.seed(2)
  x <- runif(150)
  values <- cbind(rnorm(150, 900, 100), rnorm(150, 100 + 3 * sin(2 * pi * x)))
  spectra <- as_graph_spectra(values, 2000, 9e5)
  fit <- frechet_regression(spectra ~ x, method = "local")
  own <- fit$own_bandwidths[2, ]
  expect_lt(own, fit$bandwidth / 3)
  peak <- function(fit) predict(fit, data.frame(x = 0.25), "spectrum")[2]
  expect_equal(peak(fit), sum(local_weights(x, 0.25, own) * values[, 2]))
  given <- update(fit, bandwidth = fit$bandwidth)
  expect_equal(peak(given), sum(local_weights(x, 0.25, fit$bandwidth) * values[, 2]))
  expect_output(print(fit), "eigenvalues' own")
  # Far from the data, only the common bandwidth reaches.
  far <- data.frame(x = 1 + 5 * own)
  expect_equal(predict(fit, far, "spectrum"), predict(given, far, "spectrum"))
})

test_that("cross-validation does not learn the subjects", {
  set.seed(3)
  subject <- gl(20, 5)
  r_squared <- replicate(9, {
    x <- runif(20)[subject] + rnorm(100, 0, 0.003)
    spectra <- noisy_spectra(100, 3 * rnorm(20)[subject])
    frechet_regression(spectra ~ x, method = "local", cluster = subject)$r_squared
  })
  expect_lt(median(r_squared), 0.2)
})

test_that("a damaged fit gives an error, and no crash", {
  set.seed(4)
  fit <- frechet_regression(noisy_spectra(12) ~ runif(12))
  expect_error(smooth(fit$smoother, diag(3), fit$fitted), "do not fit together")
  expect_error(smooth(fit$smoother, diag(2), fit$fitted[-1, ]), "do not fit together")
  control <- local_control("")
  for (labels in list(c(0:10, 99L), c(0:10, NA))) {
    expect_error(cpp_left_out(fit$smoother, fit$fitted, labels, control), "out of range")
  }
})
