# The `lwr` and `upr` limits of intervals, which hold the `targets` at these design points.
interval_limits <- function(fit, points, targets, interval, level) {
  if (interval == "confidence") fit$own_bandwidths <- band_bandwidths(fit)
  centre <- uncertainty(fit, points)
  variance <- centre$errors^2
  df <- centre$df
  if (interval == "prediction") {
    graph <- graph_variance(fit, points)
    # Both variances come from the same residuals, so their degrees of freedom do not add up.
    share <- ifelse(graph$variance > 0, graph$variance / (graph$variance + variance), 0)
    df <- 1 / (share / graph$df + (1 - share) / df)
    variance <- variance + graph$variance
  }
  margins <- stats::qt((1 + level) / 2, df) * sqrt(variance)
  shift <- if (fit$method == "local") smoothing_loss(fit, points) else 0
  list(
    lwr = pmin(targets, centre$targets + pmin(shift, 0) - margins),
    upr = pmax(targets, centre$targets + pmax(shift, 0) + margins)
  )
}

# Cross-validation smooths a faint curve away, and a band must still cover it. So its kernel is no
# wider than Scott's rule gives, or than it takes to hold some 20 graphs for the standard errors.
band_bandwidths <- function(fit) {
  if (!is.null(fit$own_bandwidths)) {
    x <- in_use(fit$smoother, fit$smoother$x)
    deviations <- max(nrow(x)^(-1 / (4 + ncol(x))), (25 / nrow(x))^(1 / ncol(x)))
    t(pmin(t(fit$own_bandwidths), deviations * apply(x, 2, stats::sd)))
  }
}

# Smoothing the residuals gives back what smoothing took away (Tukey's twicing).
smoothing_loss <- function(fit, points) {
  at_own_bandwidths(fit, function(smoother, y) {
    residuals <- y - smooth(smoother, smoother$x, y)
    list(smooth(smoother, points, replace(residuals, is.na(residuals), 0)))
  })[[1]]
}
