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

test_that("a noisy density hides neither structure nor itself, however small the groups", {
  skip_on_cran()
  set.seed(4)
  power <- function(size, shift) {
    groups <- gl(2, size)
    rejection_rate(60, function() {
      noise <- 5 * rnorm(2 * size) + normal(2 * size)
      p_value(spectra_with(noise + (groups == 2) %o% shift), groups)
    })
  }
  expect_gt(power(15, c(0, 3, 0)), 0.9)
  expect_gt(power(15, c(8, 8, 8)), 0.9)
  groups <- gl(2, 4)
  expect_lt(p_value(noisy_spectra(8, 20 * (groups == 2)), groups, permutations = 999), 0.05)
})

test_that("whitening many eigenvalues does not turn unequal spreads into a finding", {
  skip_on_cran()
  set.seed(5)
  groups <- gl(2, 6)
  size <- rejection_rate(200, function() {
    p_value(spectra_with(normal(12, 20) * c(4, 1)[groups]), groups)
  })
  expect_lt(size, 0.16)
})

test_that("the adjusted statistic is the analysis of covariance's, with HC2 variances", {
  set.seed(6)
  groups <- rep(1:2, c(5, 7))
  degree <- runif(12, 10, 20)
  values <- 2 * degree + groups + rnorm(12) * groups
  fit <- lm(values ~ 0 + factor(groups) + I(degree - mean(degree)))
  design <- model.matrix(fit)
  variances <- solve(crossprod(design), t(design))^2 %*% (resid(fit)^2 / (1 - hatvalues(fit)))
  spectra <- as_graph_spectra(cbind(values), 100, round(50 * degree))
  test <- frechet_test(spectra, groups, adjust = "size")
  expect_equal(
    unname(test$statistic), unname(diff(coef(fit)[1:2])^2 / sum(variances[1:2])),
    tolerance = 0.02
  )
})

test_that("adjusting for size removes its false findings and keeps real ones", {
  skip_on_cran()
  set.seed(7)
  groups <- gl(2, 20)
  rate <- function(shift, ...) {
    rejection_rate(100, function() {
      spectra <- sized_spectra(c(runif(20, 80, 160), runif(20, 120, 240)), shift * (groups == 2))
      frechet_test(spectra, groups, permutations = 59, ...)$p.value
    })
  }
  expect_gt(rate(0), 0.9)
  expect_lt(rate(0, adjust = "size"), 0.11)
  expect_lt(rate(0, adjust = "size", statistic = "both"), 0.11)
  expect_gt(rate(0.1, adjust = "size"), 0.9)
})

test_that("a test says when size differs, and when it cannot tell", {
  set.seed(8)
  groups <- gl(2, 10)
  apart <- sized_spectra(c(101:110, 201:210))
  expect_output(print(frechet_test(apart, groups)), "differ in vertex count")
  expect_null(frechet_test(apart, gl(2, 1, 20))$notes)
  expect_warning(test <- frechet_test(apart, groups, adjust = "size"), "do not overlap")
  expect_identical(test$p.value, NA_real_)
  expect_output(print(test), "do not overlap")
  design <- permute::how(blocks = groups)
  expect_warning(test <- frechet_test(apart, groups, permutations = design), "never mixes")
  expect_identical(tidy(test, conf.int = TRUE)$p.value, NA_real_)
})

test_that("pairs given as interleaved plots are all enumerated", {
  set.seed(9)
  subject <- gl(8, 1, 16)
  spectra <- noisy_spectra(16, 3 * rnorm(8)[subject] + (1:16 > 8), 0.05)
  design <- permute::how(plots = permute::Plots(subject), nperm = 999)
  expect_equal(p_value(spectra, gl(2, 8), permutations = design), 2 / 2^8)
})

test_that("missing groups are refused, in R and in the core", {
  spectra <- noisy_spectra(6)
  expect_error(p_value(spectra, addNA(factor(c(1, 1, 2, 2, NA, NA)))), "`groups`")
  expect_error(p_value(spectra, c(1, 1, 2, 2, NaN, NaN)), "`groups`")
  replicates <- new_replicates(9)
  good <- new_comparison(spectra, gl(2, 3), "none", replicates)
  run <- function(comparison, design = replicates$design) {
    replicates$design <- design
    cpp_test_groups(list(comparison), 6, "location", replicates, local_control("Test"))
  }
  expect_error(run(replace(good, "groups", list(c(1L, 1L, 2L, 2L, NA, NA)))), "out of range")
  expect_error(run(replace(good, "members", list(2:7))), "does not fit")
  expect_error(run(good, matrix(1L, 9, 6)), "does not permute")
  expect_error(run(good, t(6:1)), "does not permute")
})

test_that("the unit of the weights changes nothing, and the printout says that there are some", {
  set.seed(10)
  matrices <- coupled_matrices(rep(c(0.5, 0.4), 8))
  tests <- lapply(c(1e-12, 1e12), function(unit) {
    spectra <- graph_spectra(lapply(matrices, `*`, unit), 2, lowest = 1)
    withr::with_seed(1, frechet_test(spectra, gl(2, 1, 16), "both", adjust = "size"))
  })
  expect_equal(tidy(tests[[1]]), tidy(tests[[2]]), tolerance = 1e-6)
  expect_match(tests[[1]]$method, "weighted")
})
