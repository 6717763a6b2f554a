regression_data <- function(count = 40) {
  data <- data.frame(x = runif(count), z = rnorm(count), g = gl(4, 1, count), w = rexp(count))
  shift <- 3 * data$x + as.integer(data$g)
  data$spectra <- noisy_spectra(count, shift) # nolint: object_usage_linter.
  data$y <- as.matrix(data$spectra)
  data
}

# The weights of a local linear fit at one point, by least squares on these `rows`.
local_weights <- function(x, point, bandwidth, rows = TRUE) {
  offsets <- t((t(x) - point) / bandwidth)
  design <- cbind(1, offsets)
  weighted <- rows * exp(-rowSums(offsets^2) / 2) * design
  solve(crossprod(weighted, design), t(weighted))[1, ]
}
