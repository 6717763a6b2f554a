test_that("the tidiers ignore further arguments, and name the response", {
  set.seed(1)
  data <- regression_data()
  fit <- frechet_regression(spectra ~ x, data)
  expect_identical(tidy(fit, exponentiate = FALSE), tidy(fit))
  expect_identical(glance(fit, gof_map = NA), glance(fit))
  expect_identical(augment(fit, se_fit = FALSE), augment(fit))
  expect_identical(tidy(fit)$response, rep(colnames(data$y), each = 2))
})

test_that("augment() adds to the whole data, or to the rows in use", {
  set.seed(2)
  data <- regression_data()
  data$x[3] <- NA
  fit <- frechet_regression(spectra ~ x, data)
  expected <- unname(resid(lm(y ~ x, data, na.action = na.exclude))[, 2])
  whole <- augment(fit, data = data)
  expect_identical(whole[names(data)], data)
  expect_equal(whole$.resid.lambda2, expected)
  expect_equal(augment(fit, data = data[-3, ])$.resid.lambda2, expected[-3])
  expect_equal(augment(fit)$.resid.lambda2, expected[-3])
  expect_error(augment(fit, data = data[1:5, ]), "`data`")
})
