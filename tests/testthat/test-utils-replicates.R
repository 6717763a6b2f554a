design_of <- function(size, ...) new_replicates(permute::how(..., nperm = 999), size)$design

test_that("a design is enumerated whole, whatever the order of its rows and levels", {
  subject <- factor(c(3, 1, 2, 2, 3, 1), levels = 4:1)
  within <- design_of(6, plots = permute::Plots(subject))
  blocked <- design_of(6, blocks = subject, observed = TRUE)
  for (design in list(within, blocked)) {
    expect_equal(dim(unique(rbind(1:6, design))), c(2^3, 6))
    expect_equal(nrow(design), 2^3 - 1)
    expect_true(all(subject[t(design)] == subject))
  }
  between <- design_of(6, plots = permute::Plots(subject, "free"), within = permute::Within("none"))
  expect_equal(nrow(unique(between)), factorial(3) - 1)
  moved <- matrix(subject[between], ncol = 6)
  expect_equal(moved[, c(1, 2, 3)], moved[, c(5, 6, 4)])
})

test_that("plots stay inside their blocks", {
  block <- rep(1:2, 4)
  design <- design_of(
    8,
    blocks = block, plots = permute::Plots(gl(4, 1, 8), "free"), within = permute::Within("none")
  )
  expect_equal(nrow(unique(design)), 2 * 2)
  expect_true(all(block[t(design)] == block))
})

test_that("a design that does not fit the sample is refused", {
  expect_error(design_of(6, blocks = gl(2, 2)), "each of the 6 graphs")
  expect_error(design_of(4, blocks = factor(c(1, 1, NA, 2))), "each of the 4 graphs")
  expect_error(design_of(4, blocks = gl(4, 1)), "these 4 graphs")
})
