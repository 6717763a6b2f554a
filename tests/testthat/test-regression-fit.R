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

test_that("a graph of weight zero plays no part", {
  set.seed(5)
  data <- regression_data()
  data[1, c("x", "w")] <- c(50, 0)
  data$spectra[1] <- noisy_spectra(1, 400)
  for (method in c("global", "local")) {
    results <- lapply(list(data, data[-1, ]), function(data) {
      fit <- frechet_regression(spectra ~ x, data, method = method, weights = w)
      list(
        capture.output(summary(fit)), plot(fit)$data,
        predict(fit, data.frame(x = 0.5), interval = "prediction"),
        if (method == "global") withr::with_seed(1, anova(fit))
      )
    })
    expect_equal(results[[1]], results[[2]])
  }
  graphs <- c(gnp_graphs(rep(0.3, 4)), block_graphs(12, 25, rep(0.9, 4), 0.02))
  weights <- rep(1:0, c(4, 12))
  expect_equal(glance(frechet_regression(graphs ~ 1, weights = weights))$rank, 1)
})

test_that("named weights are matched by name, or refused", {
  set.seed(6)
  x <- runif(10)
  spectra <- setNames(noisy_spectra(10), letters[1:10])
  named <- setNames(10:1, letters[10:1])
  expected <- coef(lm(as.matrix(spectra) ~ x, weights = 1:10))
  expect_equal(coef(frechet_regression(spectra ~ x, weights = named)), expected)
  names(named)[1] <- "z"
  expect_error(frechet_regression(spectra ~ x, weights = named), "names of `weights`")
})

test_that("a random effect points to `cluster`", {
  set.seed(7)
  data <- regression_data()
  expect_error(frechet_regression(spectra ~ x + (1 | g), data), "cluster = g")
  expect_error(frechet_regression(spectra ~ (x || g), data), "cluster = g")
  expect_s3_class(frechet_regression(spectra ~ I(x > 0.5 | z > 0), data), "frechet_regression")
})

test_that("the lowest eigenvalues keep their names", {
  set.seed(8)
  p <- 1:10 / 25
  fit <- frechet_regression(graph_spectra(gnp_graphs(p), 1, lowest = 1) ~ p)
  expect_equal(tidy(fit)$eigenvalue, c(1, 1, -1, -1))
  expect_identical(rownames(confint(fit, "p")), c("lambda1:p", "lowest1:p"))
  expect_output(print(anova(fit)), "with the lowest 1")
  expect_setequal(plot(fit)$data$eigenvalue, c(1, -1))
})

test_that("the methods report the fit", {
  set.seed(7)
  data <- regression_data()
  fit <- frechet_regression(spectra ~ x + g, data)
  expect_output(print(fit), "Global.*R-squared.*Coefficients")
  expect_output(print(summary(fit)), "alone explain.*Eigenvalue 3")
  expect_equal(tidy(fit)$estimate, c(coef(lm(y ~ x + g, data))))
  expect_equal(
    unname(confint(fit, "x")[, 1]), subset(tidy(fit, conf.int = TRUE), term == "x")$conf.low
  )
  expect_equal(glance(fit)$nobs, 40)
  expect_equal(model.matrix(fit), model.matrix(lm(y ~ x + g, data)))
  expect_equal(augment(fit)$.distance, unname(sqrt(rowSums(resid(lm(y ~ x + g, data))^2))))
  expect_named(augment(fit, data[1:2, c("x", "g")]), c("x", "g", paste0(".fitted.lambda", 1:3)))
})
