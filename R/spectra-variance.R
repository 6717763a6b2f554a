# Distances and variances among the rows of a matrix of spectra.

distances_to <- function(values, target) sqrt(colSums((t(values) - target)^2))

norm2 <- function(x) sqrt(sum(x^2))

explained_share <- function(values, residuals, weights) {
  weights <- weights / sum(weights)
  total <- sum(weights * distances_to(values, colSums(weights * values))^2)
  if (sqrt(total) <= solver_noise(values)) NA_real_ else 1 - sum(weights * residuals^2) / total
}
