test_that("without the correction, it is the spectrum of the expected matrix", {
  p <- matrix(c(0.5, 0.1, 0.2, 0.1, 0.4, 0.05, 0.2, 0.05, 0.7), 3)
  block <- rep(1:3, c(30, 20, 10))
  expected <- eigen(p[block, block] * (1 - diag(60)))$values[1:3]
  expect_close(expected_spectrum(sbm_kernel(c(30, 20, 10), p), correct = FALSE), expected, 1e-10)
})

test_that("with it, it predicts drawn graphs", {
  set.seed(1)
  observed <- colMeans(dense_spectra(block_graphs(60, 100, c(0.5, 0.25), 0.1), 2))
  kernel <- sbm_kernel(c(100, 100), matrix(c(0.5, 0.1, 0.1, 0.25), 2))
  expect_close(expected_spectrum(kernel), observed, 0.25)
  expect_gt(distance(expected_spectrum(kernel, correct = FALSE), observed), 1)
})

test_that("it matches closed forms at the extremes", {
  # Füredi and Komlós: (n - 1) p + 1 - p, and a bulk that ends at 2 sqrt(n p (1 - p)).
  values <- expected_spectrum(sbm_kernel(c(5e5, 5e5), matrix(0.01, 2, 2)))
  expect_close(values, c(999999 * 0.01 + 0.99, 2 * sqrt(9900)), 0.02)
  expect_equal(expected_spectrum(sbm_kernel(c(5, 3), diag(2))), c(4, 2))
})
