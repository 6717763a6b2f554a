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

p_of <- function(fit, term = "x", permutations = 99) {
  anova(fit, permutations = permutations)[term, "Pr(>F)"]
}

test_that("tests hold their size under unequal spread and with a few unbalanced clusters", {
  skip_on_cran()
  set.seed(3)
  few <- rep(1:0, c(4, 26))
  skewed <- qlnorm(ppoints(40))
  subject <- rep(1:6, c(2, 3, 6, 2, 3, 4))
  arm <- subject > 3
  rate <- function(x, spectra, cluster = NULL) {
    rejection_rate(200, function() {
      p_of(frechet_regression(spectra() ~ x, rank = 1, cluster = cluster))
    })
  }
  rates <- c(
    rate(few, function() noisy_spectra(30, 0, 1 + 2 * few)),
    rate(skewed, function() noisy_spectra(40, 0, sqrt(skewed))),
    rate(arm, function() noisy_spectra(20, 2 * rnorm(6)[subject]), subject)
  )
  expect_close(rates, rep(0.055, 3), 0.045)
})

test_that("a huge effect is found in the smallest samples, and in any unit", {
  set.seed(4)
  x <- rep(0:1, 2)
  noise <- matrix(rnorm(8), 4) / 100
  p <- sapply(c(1e-12, 1, 1e5), function(unit) {
    spectra <- as_graph_spectra(unit * (noise + outer(10 + x, 2:1)), 1e8, 1e9)
    withr::with_seed(1, p_of(frechet_regression(spectra ~ x), permutations = 999))
  })
  expect_lte(p[1], 0.005)
  expect_identical(p, rep(p[1], 3))
  visit <- rep(1:5, 4)
  spectra <- noisy_spectra(20, 3 * visit + rep(rnorm(4, 0, 5), each = 5), 0.1)
  expect_lte(p_of(frechet_regression(spectra ~ visit, cluster = gl(4, 5)), "visit", 999), 0.005)
})

test_that("a noisy direction does not hide a quiet one, and a constant one does no harm", {
  set.seed(5)
  x <- gl(2, 15)
  density <- rnorm(30, 0, 20)
  values <- cbind(900 + density, 600 + density + rnorm(30) + 3 * (x == 2), 1)
  expect_lte(p_of(frechet_regression(as_graph_spectra(values, 2000, 9e5) ~ x)), 0.02)
  same <- as_graph_spectra(matrix(3:1, 30, 3, byrow = TRUE), 20, 30)
  expect_equal(unlist(anova(frechet_regression(same ~ x))["x", ], use.names = FALSE), c(1, 0, 0, 1))
})

test_that("a term that cannot be tested gets NA and a note", {
  set.seed(6)
  data <- data.frame(colony = gl(4, 10), day = 1:10, kind = rep(c("a", "b", "c"), c(1, 19, 20)))
  spectra <- noisy_spectra(40, 5 * as.integer(data$colony) + data$day)
  fit <- frechet_regression(spectra ~ day + colony, data)
  tables <- list(
    anova(fit, permutations = permute::how(blocks = data$colony)),
    anova(update(fit, cluster = colony))
  )
  for (table in tables) {
    expect_identical(is.na(table[["Pr(>F)"]]), c(FALSE, TRUE, TRUE))
    expect_lte(table["day", "Pr(>F)"], 0.01)
    expect_output(print(table), "colony cannot be tested")
  }
  plots <- permute::how(
    plots = permute::Plots(data$colony, type = "free"), within = permute::Within("none")
  )
  expect_true(all(is.na(anova(fit, permutations = plots)[["Pr(>F)"]])))
  expect_output(print(anova(update(fit, . ~ kind))), "kind is tested on 1 Df")
  expect_error(anova(fit, permutations = permute::how(blocks = gl(2, 5))), "each of the 40 graphs")
})

test_that("one seed gives the same table on any number of threads", {
  set.seed(7)
  fit <- frechet_regression(noisy_spectra(24) ~ runif(24), cluster = gl(8, 3))
  tables <- lapply(1:2, function(threads) {
    withr::local_options(graphmean.threads = threads)
    withr::with_seed(1, anova(fit))
  })
  expect_identical(tables[[1]], tables[[2]])
})
