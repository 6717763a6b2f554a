# Eigenvalues grow with a graph's size, which here means its vertex count and its mean degree.

# Each graph's mean degree or, with weights, its mean absolute strength.
mean_strength <- function(spectra) {
  weight <- if (metric_of(spectra)$weighted) spectra$traits[, "weight"] else 1
  unname(2 * spectra$edges * weight / pmax(spectra$vertices, 1))
}

# Columns that follow the spectra's dependence on size, with an intercept. Eigenvalues are nearly
# proportional to the mean degree, and splines of the logarithms take up the rest. The splines are
# those of the sample `like`, and the fewer its graphs, the straighter they are: by default,
# there is about one column for every seven graphs.
size_basis <- function(spectra, like = spectra, graphs_per_knot = 15) {
  freedom <- min(length(like) %/% graphs_per_knot, 4)
  # The floor gives empty graphs a logarithm, in any unit of weight.
  floor <- max(mean(mean_strength(like)) / 100, .Machine$double.xmin)
  logs <- function(x) round(cbind(log1p(x$vertices), log1p(mean_strength(x) / floor)), 6)
  new <- logs(spectra)
  known <- logs(like)
  cbind(
    1, mean_strength(spectra) / scale_factor(metric_of(like), spectra$vertices),
    natural_spline(new[, 1], known[, 1], max(freedom, 1)),
    natural_spline(new[, 2], known[, 2], freedom),
    if (freedom > 1) new[, 1] * new[, 2]
  )
}

natural_spline <- function(x, known, freedom) {
  known <- unique(known)
  freedom <- min(freedom, length(known) - 1)
  if (freedom > 0) {
    knots <- stats::quantile(known, seq_len(freedom - 1) / freedom, names = FALSE)
    splines::ns(x, knots = knots, Boundary.knots = range(known))
  }
}

# The centred, orthonormal columns that the C++ core adjusts for.
size_covariates <- function(spectra, adjust) {
  if (adjust == "none") {
    return(matrix(0, length(spectra), 0))
  }
  decomposition <- qr(size_basis(spectra))
  qr.Q(decomposition)[, seq_len(decomposition$rank)[-1], drop = FALSE]
}

# The spectra's deviations from what size predicts in the sample `like`. Those of large graphs are
# larger, so all are brought to the scale of its typical graph.
size_free_values <- function(spectra, like = spectra) {
  predicted <- function(response, basis) {
    coefficients <- least_squares(basis(like), response)
    function(x) basis(x) %*% coefficients
  }
  # A flexible curve would bend towards the clusters that its deviations are to show.
  curve <- predicted(as.matrix(like), function(x) size_basis(x, like, graphs_per_knot = 100))
  deviations <- function(x) as.matrix(x) - curve(x)
  log_lengths <- log(sqrt(rowSums(deviations(like)^2)) + solver_noise(as.matrix(like)))
  # A power of the largest eigenvalue that size predicts, held within the sample's range.
  levels <- range(curve(like)[, 1])
  levels <- pmax(levels, levels[2] / 100, .Machine$double.xmin)
  log_level <- function(x) cbind(1, log(pmin(pmax(curve(x)[, 1], levels[1]), levels[2])))
  log_scale <- predicted(log_lengths - mean(log_lengths), log_level)
  deviations(spectra) / exp(c(log_scale(spectra)))
}

# Coefficients, which are zero for aliased columns.
least_squares <- function(basis, response) {
  coefficients <- qr.coef(qr(basis), response)
  replace(coefficients, is.na(coefficients), 0)
}

# The share of the spectral variance that size explains. As in an adjusted R squared, each sum of
# squares is divided by what noise alone would leave of it.
size_share <- function(spectra, weights = rep(1, length(spectra))) {
  spectra <- spectra[weights > 0]
  weights <- proportions(weights[weights > 0] / max(weights))
  values <- as.matrix(spectra)
  fit <- stats::lm.wfit(size_basis(spectra), values, weights)
  if (fit$df.residual < 2) {
    return(NA_real_)
  }
  left <- sum(weights * (1 - stats::hat(fit$qr))) / sum(weights * (1 - weights))
  max(1 - (1 - explained_share(values, fit$residuals, weights)) / left, 0)
}

describe_size_share <- function(share) {
  if (is.na(share)) {
    return("The sample is too small, or varies too little, to tell how much size explains.")
  }
  paste(
    "Vertex count and mean degree (or strength) alone explain", format_percent(round(share, 3)),
    "of the spectral variance."
  )
}
