test_that("sums of squares are of type II", {
  set.seed(1)
  data <- data.frame(x = runif(30), g = sample(gl(3, 10)), w = rexp(30))
  spectra <- noisy_spectra(30, 3 * data$x)
  y <- as.matrix(spectra)
  rss <- function(terms) sum(data$w * resid(lm(reformulate(terms, "y"), data, weights = w))^2)
  table <- anova(frechet_regression(spectra ~ x * g, data, weights = w))
  squares <- c(
    rss("g") - rss("x + g"), rss("x") - rss("x + g"), rss("x + g") - rss("x * g"), rss("x * g")
  )
  expect_identical(rownames(table), c("x", "g", "x:g", "Residuals"))
  expect_equal(table$Df, c(1, 2, 2, 24))
  expect_equal(table[["Sum Sq"]], squares)
  expect_equal(table$F[1:3], (squares / table$Df)[1:3] / (squares[4] / 24))
  expect_equal(table["x", "Pr(>F)"], 0.001)
})

test_that("tests hold their size beside a strong covariate and with repeated measures", {
  skip_on_cran()
  set.seed(2)
  confounded <- rejection_rate(400, function() {
    z <- rnorm(30)
    x <- z + rnorm(30)
    anova(frechet_regression(noisy_spectra(30, 3 * z) ~ x + z), permutations = 99)["x", "Pr(>F)"]
  })
  subject <- gl(12, 4)
  arm <- gl(2, 24)
  design <- permute::how(
    plots = permute::Plots(subject, type = "free"), within = permute::Within("none"), nperm = 39
  )
  repeated <- rejection_rate(300, function() {
    fit <- frechet_regression(noisy_spectra(48, 2 * rnorm(12)[subject]) ~ arm)
    anova(fit, permutations = design)["arm", "Pr(>F)"]
  })
  expect_close(c(confounded, repeated), c(0.05, 0.05), 0.03)
})

test_that("a design must fit the graphs, and clusters need one", {
  x <- 1:12
  fit <- frechet_regression(noisy_spectra(12) ~ x, cluster = gl(4, 3))
  expect_error(anova(fit), "permute::how")
  expect_error(anova(fit, permutations = permute::how(blocks = gl(2, 5))), "each of the 12 graphs")
})
