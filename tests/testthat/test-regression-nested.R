test_that("nested fits get the table of lm(), in either order", {
  set.seed(1)
  data <- regression_data()
  terms <- c("z", "z + x + g", "poly(z, 2) + x + g")
  fits <- lapply(terms, function(terms) {
    frechet_regression(reformulate(terms, "spectra"), data, rank = 1, weights = w)
  })
  models <- lapply(terms, function(terms) lm(reformulate(terms, "y[, 1]"), data, weights = w))
  for (order in list(1:3, 3:1)) {
    table <- do.call(anova, fits[order])
    expect_equal(table[1:5], do.call(anova, models[order])[1:5], ignore_attr = "heading")
  }
  expect_lte(anova(fits[[1]], fits[[2]])[2, "Pr(>F)"], 0.005)
})

test_that("a step of one term has that term's p-value, under either fit's cluster", {
  set.seed(2)
  data <- regression_data()
  large <- frechet_regression(spectra ~ x + z, data, cluster = gl(10, 4))
  p <- function(...) withr::with_seed(1, anova(...))[2, "Pr(>F)"]
  expect_equal(p(update(large, . ~ x), update(large, cluster = NULL)), p(large))
})

test_that("fits that cannot be compared are refused", {
  set.seed(3)
  data <- regression_data()
  fit <- frechet_regression(spectra ~ x, data, cluster = g)
  expect_error(anova(fit, update(fit, . ~ z + w)), "not nested")
  expect_error(anova(fit, update(fit, subset = -1)), "same graphs")
  expect_error(anova(fit, update(fit, rank = 2)), "same graphs")
  expect_error(anova(fit, update(fit, cluster = gl(2, 20))), "same `cluster`")
  expect_error(anova(fit, update(fit, method = "local")), "local fit")
  expect_error(anova(fit, test = "F"), "`test`")
})
