# The fit's clusters, or those given, which may be for the whole sample or for the rows in use.
fit_clusters <- function(fit, cluster) {
  if (is.null(cluster)) {
    return(fit$cluster)
  }
  if (is.atomic(cluster) && length(cluster) == fit$sample_size) cluster <- cluster[fit$rows]
  if (!is.atomic(cluster) || length(cluster) != length(fit$rows) || anyNA(cluster)) {
    abort("{.arg cluster} must name the subject of each of the {fit$sample_size} graphs.")
  }
  cluster
}

# The `targets` at these design points, their standard `errors`, and the `df` of those.
uncertainty <- function(fit, points) {
  labels <- cluster_labels(fit$smoother, fit$cluster)
  at_own_bandwidths(fit, function(smoother, y) {
    targets <- smooth(smoother, points, y)
    control <- local_control("Standard errors")
    result <- cpp_jackknife(core_smoother(smoother), points, in_use(smoother, y), labels, control)
    df <- matrix(result$df, nrow(points), ncol(y))
    lapply(list(targets = targets, errors = result$errors, df = df), nan_to_na)
  })
}

# For each graph in use, its `residuals` from the fit without its cluster, and whether that fit is
# `blind` to a part of them.
left_out <- function(fit) {
  labels <- cluster_labels(fit$smoother, fit$cluster)
  at_own_bandwidths(fit, function(smoother, y) {
    y <- in_use(smoother, y)
    result <- cpp_left_out(core_smoother(smoother), y, labels, local_control("Leaving out"))
    blind <- matrix(rowSums(result$blind != 0) > 0, nrow(y), ncol(y))
    list(residuals = result$residuals, blind = blind)
  })
}

# A coefficient is the prediction at a unit vector.
unit_points <- function(fit) diag(length(fit$smoother$kept))

coefficient_names <- function(fit) {
  paste0(rep(colnames(fit$fitted), each = length(fit$columns)), ":", fit$columns)
}

# Aliased coefficients are NA.
coefficient_table <- function(fit, level = 0.95) {
  estimates <- stats::coef(fit)
  kept <- fit$smoother$kept
  result <- uncertainty(fit, unit_points(fit))
  errors <- df <- noise <- estimates
  errors[kept, ] <- result$errors
  df[kept, ] <- result$df
  # What rounding alone would give as standard errors, in the units of each coefficient.
  noise[kept, ] <- sqrt(rowSums(smoother_weights(fit, unit_points(fit))^2)) *
    solver_noise(in_use(fit$smoother, as.matrix(fit$spectra))) / 100
  statistic <- c(ifelse(errors > noise, estimates / errors, NA_real_))
  margins <- c(stats::qt((1 + level) / 2, df) * errors)
  data.frame(
    eigenvalue = eigenvalue_index(metric_of(fit$spectra))[col(estimates)], term = fit$columns,
    estimate = c(estimates), std.error = c(errors), statistic = statistic,
    p.value = 2 * stats::pt(-abs(statistic), c(df)),
    conf.low = c(estimates) - margins, conf.high = c(estimates) + margins,
    response = colnames(estimates)[col(estimates)]
  )
}

coefficient_covariance <- function(fit) {
  names <- coefficient_names(fit)
  check_memory(8 * length(names) * (length(names) + 2 * nobs(fit)), "rank")
  weights <- in_use(fit$smoother, t(smoother_weights(fit, unit_points(fit))))
  labels <- cluster_labels(fit$smoother, fit$cluster)
  changes <- lapply(asplit(left_out(fit)$residuals, 2), function(r) rowsum(weights * c(r), labels))
  kept <- rep(seq_along(fit$columns) %in% fit$smoother$kept, length(changes))
  covariance <- matrix(NA_real_, length(names), length(names), dimnames = list(names, names))
  covariance[kept, kept] <- (1 - 1 / (max(labels) + 1)) * crossprod(do.call(cbind, changes))
  unknown <- is.na(coefficient_table(fit)$std.error)
  replace(covariance, outer(unknown, unknown, "|"), NA)
}
