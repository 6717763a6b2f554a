covers <- function(fit, at, truth) {
  band <- predict(fit, at, interval = "confidence")
  truth <- outer(truth, c(150, 100, 50), "+")
  mean(band$lwr < truth & truth < band$upr)
}

test_that("standard errors are those of refitting without each cluster", {
  set.seed(1)
  data <- data.frame(x = runif(24), w = rexp(24), subject = gl(8, 3))
  spectra <- noisy_spectra(24, data$x)
  y <- as.matrix(spectra)[, 1]
  slope <- function(rows) coef(lm(y[rows] ~ x, data[rows, ], weights = w))[["x"]]
  changes <- sapply(1:8, function(s) slope(data$subject != s)) - slope(TRUE)
  fit <- frechet_regression(spectra ~ x, data, weights = w, cluster = subject)
  expect_equal(tidy(fit)$std.error[2], sqrt(7 / 8 * sum(changes^2)))
  expect_equal(confint(update(fit, cluster = NULL), cluster = data$subject), confint(fit))
})

test_that("an estimate that rests on one graph or cluster has no interval", {
  set.seed(2)
  data <- data.frame(g = factor(c(1, rep(2, 11))), x = runif(12), subject = gl(4, 3))
  spectra <- noisy_spectra(12)
  band <- predict(frechet_regression(spectra ~ g, data), data[1:2, ], interval = "confidence")
  expect_identical(unname(is.na(band$lwr[, 1])), c(TRUE, FALSE))
  within <- tidy(frechet_regression(spectra ~ x + subject, data, rank = 1, cluster = subject))
  expect_identical(is.na(within$std.error), within$term != "x")
})

test_that("intervals cover under unequal spread and repeated measures", {
  skip_on_cran()
  set.seed(3)
  at <- data.frame(x = c(0.1, 0.5, 0.9))
  coverage <- replicate(300, {
    x <- runif(60)
    subject <- gl(15, 4)
    between <- x[4 * as.integer(subject)]
    uneven <- noisy_spectra(60, 2 * x, 0.3 + 3 * x^2)
    repeated <- noisy_spectra(60, 2 * between + 2 * rnorm(15)[subject])
    c(
      covers(frechet_regression(uneven ~ x), at, 2 * at$x),
      covers(frechet_regression(uneven ~ x, method = "local", bandwidth = 0.25), at, 2 * at$x),
      covers(frechet_regression(repeated ~ x, list(x = between), cluster = subject), at, 2 * at$x)
    )
  })
  expect_close(rowMeans(coverage), rep(0.96, 3), 0.03)
})

test_that("large clusters give the standard errors of the dense formula", {
  set.seed(4)
  x <- runif(300)
  site <- gl(3, 100)
  spectra <- noisy_spectra(300, sin(4 * x))
  weights_at <- function(point) {
    design <- cbind(1, x - point)
    weighted <- dnorm(x, point, 0.1) * design
    solve(crossprod(weighted, design), t(weighted))[1, ]
  }
  hat <- t(sapply(x, weights_at))
  residuals <- c((diag(300) - hat) %*% as.matrix(spectra)[, 1])
  changes <- sapply(split(seq_along(x), site), function(rows) {
    weights_at(0.4)[rows] %*% solve(diag(100) - hat[rows, rows], residuals[rows])
  })
  fit <- frechet_regression(spectra ~ x, method = "local", bandwidth = 0.1, cluster = site)
  expect_equal(uncertainty(fit, matrix(0.4))$errors[1], sqrt(2 / 3 * sum(changes^2)))
})
