# The share of the spectral variance that vertex and edge counts explain, by least squares.
size_share <- function(spectra, weights = rep(1, length(spectra))) {
  values <- as.matrix(spectra)
  fit <- stats::lm.wfit(cbind(1, spectra$vertices, spectra$edges), values, weights)
  if (fit$df.residual > 0) explained_share(values, fit$residuals, weights) else NA_real_
}

describe_size_share <- function(share) {
  if (is.na(share)) {
    return("The sample varies too little to tell how much vertex and edge counts explain.")
  }
  paste(
    "Vertex and edge counts alone explain", format_percent(round(max(share, 0), 3)),
    "of the spectral variance."
  )
}

# Each graph's mean degree or, with weights, its mean absolute strength.
mean_strength <- function(spectra) {
  weight <- if (metric_of(spectra)$weighted) spectra$traits[, "weight"] else 1
  unname(2 * spectra$edges * weight / pmax(spectra$vertices, 1))
}
