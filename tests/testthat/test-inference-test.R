p_value <- function(x, groups, statistic = "location", permutations = 99) {
  frechet_test(x, groups, statistic, permutations)$p.value
}

test_that("the statistics are Welch's, and Dubey and Müller's", {
  set.seed(1)
  groups <- rep(1:3, c(6, 9, 15))
  spectra <- noisy_spectra(30, groups / 2, groups)
  values <- as.matrix(spectra)
  first <- t.test(values[1:6, 1], values[7:15, 1])$statistic
  expect_close(frechet_test(spectra[1:15], groups[1:15], rank = 1)$statistic, first^2, 1e-8)

  squares <- rowSums(resid(lm(values ~ factor(groups)))^2)
  share <- c(6, 9, 15) / 30
  variance <- tapply(squares, groups, mean)
  dispersion <- tapply(squares^2, groups, mean) - variance^2
  u <- sum(outer(share / dispersion, share / dispersion) * outer(variance, variance, "-")^2) / 2
  f <- sum(scale(values, scale = FALSE)^2) / 30 - sum(share * variance)
  expected <- 30 * u / sum(share / dispersion) + 30 * f^2 / sum(share^2 * dispersion)
  test <- frechet_test(spectra, groups, "both")
  expect_close(test$statistic, expected, 1e-8)
  expect_close(test$estimate, variance, 1e-8)
  expect_s3_class(test, "htest")
  expect_equal(tidy(test)$p.value, test$p.value)
})

test_that("tests hold their size and have power", {
  skip_on_cran()
  set.seed(2)
  even <- gl(2, 15)
  uneven <- rep(1:2, c(8, 24))
  subject <- gl(15, 1, 30)
  pairs <- permute::how(blocks = subject, nperm = 19)
  sizes <- c(
    rejection_rate(600, function() p_value(noisy_spectra(30), even)),
    rejection_rate(600, function() p_value(noisy_spectra(30), even, "both")),
    rejection_rate(600, function() p_value(noisy_spectra(32, deviation = 3 - uneven), uneven)),
    rejection_rate(600, function() p_value(noisy_spectra(32, 5 * uneven), uneven, "spread")),
    rejection_rate(
      300, function() p_value(noisy_spectra(30, rnorm(15)[subject]), even, permutations = pairs)
    )
  )
  expect_close(sizes, rep(0.05, 5), 0.03)
  expect_gt(
    rejection_rate(200, function() p_value(noisy_spectra(30, 0.8 * (even == 2)), even)), 0.75
  )
  expect_gt(
    rejection_rate(200, function() p_value(noisy_spectra(30, 0, 1 + (even == 2)), even, "spread")),
    0.8
  )
})

test_that("identical graphs, zero variances and small groups never give NaN", {
  set.seed(3)
  graph <- igraph::sample_gnp(80, 0.2)
  alike <- graph_spectra(c(rep(list(graph), 6), rep(list(shuffled(graph)), 6)), 2)
  apart <- graph_spectra(rep(list(graph, igraph::make_ring(80)), each = 6), 2)
  for (statistic in c("location", "spread", "both")) {
    expect_equal(p_value(alike, gl(2, 6), statistic), 1)
    expect_equal(p_value(apart, gl(2, 6), statistic) < 0.05, statistic != "spread")
  }
  expect_error(p_value(apart, c("solo", rep("rest", 11))), '"solo" has fewer')
})
