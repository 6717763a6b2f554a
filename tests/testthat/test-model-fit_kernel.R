test_that("the fit recovers a generator at any size", {
  for (size in c(200, 1e6)) {
    p <- matrix(0.05, 3, 3) + diag(c(0.5, 0.35, 0.2))
    kernel <- sbm_kernel(rep(size, 3), p)
    edges <- sum(diag(p)) * choose(size, 2) + 3 * 0.05 * size^2
    fit <- fit_kernel(expected_spectrum(kernel), 3 * size, edges)
    expect_close(fit$probabilities, p, 1e-4)
  }
})

test_that("sizes are equal, given, or fitted where equal blocks are too small", {
  expect_equal(fit_kernel(c(30, 15, 12), 302, 4000)$sizes, c(102, 100, 100))
  expect_equal(fit_kernel(c(30, 15), 300, 4000, sizes = c(100, 200))$sizes, c(100, 200))
  target <- c(70, 45, 20, 15, 12, 10)
  equal <- fit_kernel(target, 240, 5000, sizes = rep(40, 6))
  free <- fit_kernel(target, 240, 5000)
  expect_equal(sum(free$sizes), 240)
  expect_lt(free$misfit, equal$misfit / 10)
  expect_equal(equal$misfit, distance(expected_spectrum(equal), target))
})
