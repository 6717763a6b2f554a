test_that("each pair gets Welch's statistic, in the layout of pairwise.t.test()", {
  set.seed(1)
  groups <- factor(rep(c("a", "b", "c", "d"), 8))
  values <- rnorm(32) + 6 * (groups == "c")
  pairs <- pairwise_frechet_test(spectra_with(cbind(values)), groups)
  reference <- pairwise.t.test(values, groups, pool.sd = FALSE)$p.value
  expect_identical(pairs$p.value < 0.05, reference < 0.05)
  table <- tidy(pairs, conf.int = TRUE)
  welch <- Map(t.test, split(values, groups)[table$group1], split(values, groups)[table$group2])
  expect_close(table$statistic, sapply(welch, `[[`, "statistic")^2, 1e-6)
  expect_close(table$distance, abs(sapply(welch, function(test) diff(test$estimate))), 1e-8)
  expect_true(all(table$p.value >= table$unadjusted.p.value))
  expect_output(print(pairs), "Westfall-Young")
  expect_draws(plot(pairs))
})

test_that("the error rate holds over all pairs, beside a group that is far off", {
  skip_on_cran()
  set.seed(2)
  groups <- gl(5, 8)
  p_values <- replicate(120, {
    spectra <- spectra_with(normal(40) + 100 * (groups == 5))
    pairwise_frechet_test(spectra, groups, permutations = 99)$p.value
  })
  expect_lt(mean(apply(p_values[1:3, , ] <= 0.05, 3, any, na.rm = TRUE)), 0.1)
  expect_lte(max(p_values[4, , ]), 0.05)
})

test_that("a design's blocks hold within each pair", {
  set.seed(3)
  subject <- gl(12, 1, 36)
  groups <- gl(3, 12)
  spectra <- spectra_with(20 * rnorm(12)[subject] + 0.1 * normal(36) + (groups == 3))
  design <- permute::how(blocks = subject, nperm = 499)
  p_values <- pairwise_frechet_test(spectra, groups, permutations = design)$p.value
  expect_identical(p_values[lower.tri(p_values, TRUE)] < 0.01, c(FALSE, TRUE, TRUE))
})

test_that("pairs that cannot be told apart are said to be so", {
  set.seed(4)
  spectra <- sized_spectra(c(runif(20, 80, 120), runif(10, 200, 240)))
  expect_warning(pairs <- pairwise_frechet_test(spectra, gl(3, 10), adjust = "size"), "overlap")
  expect_identical(is.na(tidy(pairs)$p.value), c(FALSE, TRUE, TRUE))
  expect_draws(plot(pairs))
  expect_output(print(pairwise_frechet_test(spectra, gl(10, 3))), "so small")
})
