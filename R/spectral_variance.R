# Distances and variances among the rows of a matrix of spectra.

distances_to <- function(values, target) sqrt(colSums((t(values) - target)^2))

norm2 <- function(x) sqrt(sum(x^2))

# Spectra that differ by less than this differ by the eigensolver's error alone.
solver_noise <- function(values) 1e-8 * max(abs(values), 1e-8)

# The share of the spectral variance that vertex and edge counts explain, by least squares.
size_share <- function(spectra, weights = rep(1, length(spectra))) {
  values <- as.matrix(spectra)
  fit <- stats::lm.wfit(cbind(1, spectra$vertices, spectra$edges), values, weights)
  if (fit$df.residual > 0) explained_share(values, fit$residuals, weights) else NA_real_
}

explained_share <- function(values, residuals, weights) {
  weights <- weights / sum(weights)
  total <- sum(weights * distances_to(values, colSums(weights * values))^2)
  if (sqrt(total) <= solver_noise(values)) NA_real_ else 1 - sum(weights * residuals^2) / total
}
