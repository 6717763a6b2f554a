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

test_that("local standard errors come from predicting each cluster without it", {
  set.seed(4)
  x <- runif(300)
  site <- gl(3, 100)
  spectra <- noisy_spectra(300, sin(4 * x))
  y <- as.matrix(spectra)[, 1]
  errors <- y - sapply(1:300, function(i) sum(local_weights(x, x[i], 0.1, site != site[i]) * y))
  changes <- rowsum(local_weights(x, 0.4, 0.1) * errors, site)
  fit <- frechet_regression(spectra ~ x, method = "local", bandwidth = 0.1, cluster = site)
  expect_equal(uncertainty(fit, matrix(0.4))$errors[1], sqrt(2 / 3 * sum(changes^2)))
})

test_that("a large sample has the errors of HC3, and Satterthwaite's intervals", {
  set.seed(5)
  x <- rlnorm(3000)
  spectra <- noisy_spectra(3000, 0, sqrt(x))
  reference <- lm(as.matrix(spectra)[, 1] ~ x)
  design <- model.matrix(reference)
  weights <- design[1:20, ] %*% solve(crossprod(design), t(design))
  errors <- sqrt(2999 / 3000 * weights^2 %*% rstandard(reference, type = "predictive")^2)
  df <- rowSums(weights^2)^2 / rowSums(weights^4) - 1
  band <- predict(frechet_regression(spectra ~ x), interval = "confidence")
  expect_close((band$upr - band$fit)[1:20, 1] / errors / qt(0.975, df), rep(1, 20), 0.003)
})

test_that("local bands cover the peak of a quiet eigenvalue, strong or faint", {
  skip_on_cran()
  set.seed(6)
  coverage <- sapply(c(3, 0.7), function(height) {
    mean(replicate(80, {
      x <- runif(100)
      values <- cbind(rnorm(100, 200, 10), rnorm(100, 100 + height * sin(2 * pi * x)))
      fit <- frechet_regression(as_graph_spectra(values, 600, 4e4) ~ x, method = "local")
      band <- predict(fit, data.frame(x = 0.25), interval = "confidence")
      band$lwr[2] < 100 + height && 100 + height < band$upr[2]
    }))
  })
  expect_gte(min(coverage), 0.85)
})

test_that("vcov() is the jackknife's, across eigenvalues too", {
  set.seed(7)
  data <- data.frame(x = runif(24), w = c(0, rexp(23)), subject = gl(8, 3))
  spectra <- noisy_spectra(24, rnorm(24))
  refit <- function(rows) c(coef(lm(as.matrix(spectra)[rows, ] ~ x, data[rows, ], weights = w)))
  changes <- sapply(1:8, function(s) refit(data$subject != s)) - refit(TRUE)
  fit <- frechet_regression(spectra ~ x, data, weights = w, cluster = subject)
  expect_equal(unname(vcov(fit)), 7 / 8 * tcrossprod(changes))
  expect_identical(rownames(vcov(fit)), rownames(vcov(lm(as.matrix(spectra) ~ x, data))))
  aliased <- update(fit, . ~ x + I(2 * x) + subject)
  expect_equal(unname(sqrt(diag(vcov(aliased)))), tidy(aliased)$std.error)
})

test_that("t values do not depend on the units of the covariates", {
  set.seed(8)
  x <- runif(20)
  spectra <- noisy_spectra(20, x)
  t_values <- lapply(c(1, 1e14), function(unit) {
    tidy(frechet_regression(spectra ~ I(x * unit)))$statistic
  })
  expect_equal(t_values[[2]], t_values[[1]])
})
