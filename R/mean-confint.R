#' @rdname frechet_mean-methods
#' @export
confint.frechet_mean <- function(object, parm, level = 0.95, replicates = 1999, ...) {
  check_no_dots(...)
  check_level(level)
  check_number(replicates, 1, max_replicates, whole = TRUE)
  used <- object$weights > 0
  if (sum(used) < 2) abort("{.arg object} must average at least two graphs to have intervals.")
  values <- as.matrix(object$spectra[used])
  limits <- if (object$centre == "mean") {
    mean_limits(values, object$weights[used], level)
  } else {
    median_limits(values, object$weights[used], level, new_replicates(replicates))
  }
  label_intervals(limits, names(object$target), level, if (!missing(parm)) list(parm))
}

# A t interval. Each squared deviation is made unbiased for its own graph's variance, and unequal
# weights cost degrees of freedom (Satterthwaite).
mean_limits <- function(values, weights, level) {
  centre <- colSums(weights * values)
  shrinkage <- pmax(1 - 2 * weights + sum(weights^2), 1e-300)
  errors <- sqrt(colSums(weights^2 / shrinkage * sweep(values, 2, centre)^2))
  freedom <- max(sum(weights^2)^2 / sum(weights^4) - 1, 1)
  centre + outer(errors, stats::qt(c(1 - level, 1 + level) / 2, freedom))
}

# Percentiles of the bootstrap, widened as a t interval is (Hesterberg 2015). They cannot leave the
# sample's range, so where that covers too seldom, they take in the mean's interval too.
median_limits <- function(values, weights, level, replicates) {
  check_memory(24 * replicates$count * ncol(values), "replicates")
  size <- max(1 / sum(weights^2), 2)
  tail <- stats::pnorm(sqrt(size / (size - 1)) * stats::qt((1 - level) / 2, size - 1))
  limits <- bootstrap_quantiles(values, weights, replicates, c(tail, 1 - tail))
  if (1 - 2^(1 - size) >= level) {
    return(limits)
  }
  wide <- mean_limits(values, weights, level)
  cbind(pmin(limits[, 1], wide[, 1]), pmax(limits[, 2], wide[, 2]))
}

bootstrap_quantiles <- function(values, weights, replicates, probabilities) {
  control <- local_control("Bootstrap", replicates$count)
  medians <- cpp_bootstrap_medians(values, weights, replicates, control)
  t(apply(medians, 2, stats::quantile, probabilities, names = FALSE))
}

# From the middle of the bootstrap, since its tails hold the samples that outliers rule. The seed is
# fixed, so that one sample has one standard error.
median_error <- function(values, weights) {
  used <- weights > 0
  replicates <- withr::with_preserve_seed(replace(new_replicates(199), "seed", 1L))
  limits <- bootstrap_quantiles(
    values[used, , drop = FALSE], weights[used], replicates, c(0.1, 0.9)
  )
  norm2(limits[, 2] - limits[, 1]) / (2 * stats::qnorm(0.9))
}
