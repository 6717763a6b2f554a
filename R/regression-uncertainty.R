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

# The standard `errors` of the targets at these design points, and their `df`.
uncertainty <- function(fit, points) {
  used <- which(fit$smoother$weights > 0)
  cluster <- fit$cluster[used] %||% used
  clusters <- split(used - 1L, match(cluster, cluster))
  if (fit$method == "local") check_memory(8 * sum(as.numeric(lengths(clusters))^2), "cluster")
  control <- local_control("Standard errors")
  result <- cpp_jackknife(fit$smoother, points, fit$residuals, clusters, control)
  result$errors[is.nan(result$errors) | length(clusters) < 2] <- NA
  result
}

confidence_margins <- function(fit, points, level) {
  result <- uncertainty(fit, points)
  stats::qt((1 + level) / 2, result$df) * result$errors
}

# A coefficient is the prediction at a unit vector. Aliased ones are NA.
coefficient_table <- function(fit, level = 0.95) {
  estimates <- stats::coef(fit)
  kept <- fit$smoother$kept
  result <- uncertainty(fit, diag(length(kept)))
  errors <- df <- estimates
  errors[kept, ] <- result$errors
  df[kept, ] <- result$df
  statistic <- c(ifelse(errors > solver_noise(estimates) / 100, estimates / errors, NA))
  margins <- c(stats::qt((1 + level) / 2, df) * errors)
  data.frame(
    eigenvalue = c(col(estimates)), term = fit$columns, estimate = c(estimates),
    std.error = c(errors), statistic = statistic, p.value = 2 * stats::pt(-abs(statistic), c(df)),
    conf.low = c(estimates) - margins, conf.high = c(estimates) + margins
  )
}
