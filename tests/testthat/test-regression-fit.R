regression_data <- function(count = 40) {
  data <- data.frame(x = runif(count), z = rnorm(count), g = gl(4, 1, count), w = rexp(count))
  data$spectra <- noisy_spectra(count, 3 * data$x + as.integer(data$g))
  data$y <- as.matrix(data$spectra)
  data
}

test_that("global fits equal lm() for any formula", {
  set.seed(1)
  data <- regression_data()
  new <- data.frame(x = c(0.2, 0.7), z = 0:1, g = c("2", "4"))
  models <- c("1", "x * g", "poly(x, 3) + z", "splines::ns(x, 3):g", "0 + g", "log(x) + I(z^2)")
  for (terms in models) {
    fit <- frechet_regression(reformulate(terms, "spectra"), data)
    reference <- lm(reformulate(terms, "y"), data)
    expect_equal(coef(fit), coef(reference))
    expect_equal(residuals(fit), residuals(reference))
    expect_close(predict(fit, new, "spectrum"), predict(reference, new), 1e-8)
    expect_equal(fit$r_squared, 1 - sum(resid(reference)^2) / sum(scale(data$y, scale = FALSE)^2))
  }
})

test_that("subset, weights and na.action behave as in lm()", {
  set.seed(2)
  data <- regression_data()
  data$x[3] <- NA
  data$w[5] <- 0
  fit <- frechet_regression(
    spectra ~ x + g, data,
    subset = g != 2, weights = w, na.action = na.exclude
  )
  reference <- lm(y ~ x + g, data, subset = g != 2, weights = w, na.action = na.exclude)
  expect_equal(coef(fit), coef(reference))
  expect_equal(fitted(fit), fitted(reference))
  expect_equal(predict(fit, type = "spectrum"), fitted(reference))
  expect_equal(nobs(fit), nobs(reference))
  expect_equal(
    coef(update(fit, . ~ . - g, weights = NULL)), coef(update(reference, . ~ . - g, weights = NULL))
  )
  expect_error(frechet_regression(spectra ~ x, data, na.action = na.fail), "missing values")
})

test_that("aliased columns get NA, and mismatches a clear error", {
  set.seed(3)
  data <- cbind(regression_data(), constant = 2)
  fit <- frechet_regression(spectra ~ x + I(2 * x) + constant + g, data)
  expect_equal(coef(fit), coef(lm(y ~ x + I(2 * x) + constant + g, data)))
  expect_warning(predict(fit, data[1, ], "spectrum"), "rank-deficient")
  expect_error(predict(fit, transform(data[1, 1:3], g = "9", constant = 2)), "`newdata`.*new level")
  expect_error(predict(fit, data["x"]), "lacks")
  short <- data$spectra[1:5]
  expect_error(frechet_regression(short ~ x, data), "5 graphs, but `data` has 40 rows")
  expect_error(frechet_regression(short ~ data$x), "each of the 5 graphs")
})

test_that("the response may be a list, a list column or spectra", {
  set.seed(4)
  data <- data.frame(p = seq(0.1, 0.4, length.out = 8))
  graphs <- gnp_graphs(data$p)
  expected <- unname(coef(lm(dense_spectra(graphs, 2) ~ p, data)))
  expect_equal(unname(coef(frechet_regression(graphs ~ p, data, 2))), expected)
  data$graph <- graphs
  expect_equal(unname(coef(frechet_regression(graph ~ ., data, 2))), expected)
  data$graph[[6]] <- "no such file"
  expect_error(frechet_regression(graph ~ p, data, 2, subset = 4:8), "Graph 6")
})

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

test_that("the methods report the fit", {
  set.seed(7)
  data <- regression_data()
  fit <- frechet_regression(spectra ~ x + g, data)
  expect_output(print(fit), "Global.*R-squared.*Coefficients")
  expect_output(print(summary(fit)), "counts alone explain.*Eigenvalue 3")
  expect_equal(tidy(fit)$estimate, c(coef(lm(y ~ x + g, data))))
  expect_equal(
    unname(confint(fit, "x")[, 1]), subset(tidy(fit, conf.int = TRUE), term == "x")$conf.low
  )
  expect_equal(glance(fit)$nobs, 40)
  expect_equal(augment(fit)$.distance, unname(sqrt(rowSums(resid(lm(y ~ x + g, data))^2))))
  expect_named(augment(fit, data[1:2, c("x", "g")]), c("x", "g", paste0(".fitted.lambda", 1:3)))
})
