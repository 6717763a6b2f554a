# Graphs and kernels for a regression's predictions.

predicted_objects <- function(fit, points, type, construction, start) {
  errors <- if (type == "graph") target_lengths(uncertainty(fit, points)$errors) else NA
  goals <- new_goals(
    fit$spectra, fitted_targets(fit, points), fitted_features(fit, points), errors,
    function(i) prediction_weights(fit, points[i, , drop = FALSE])
  )
  if (type == "kernel") {
    return(goal_kernels(goals, construction))
  }
  # Far from the data the standard error is huge, and must not excuse a wide gap.
  built_graph_list(fit$spectra, goals, construction, start, "newdata", highest = default_gap)
}

# Without an intercept the weights need not sum to one, and the counts must not shrink with them.
fitted_features <- function(fit, points) {
  features <- sample_features(fit$spectra)
  base <- colMeans(in_use(fit$smoother, features))
  deviations <- sweep(features, 2, base)
  deviations[is.na(deviations)] <- 0
  sweep(smooth(fit$smoother, points, deviations), 2, base, "+")
}

# The weights behind fitted_features() at one point. Those that are zero but for rounding, as for
# the other levels of a factor, become zero.
prediction_weights <- function(fit, point) {
  used <- fit$smoother$weights > 0
  weights <- c(smoother_weights(fit, point))
  weights <- weights + used * (1 - sum(weights)) / sum(used)
  replace(weights, abs(weights) < 1e-9 * max(abs(weights)), 0)
}
