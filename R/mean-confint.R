#' @rdname frechet_mean-methods
#' @export
confint.frechet_mean <- function(object, parm, level = 0.95, replicates = 1999, ...) {
  check_no_dots(...)
  check_level(level)
  used <- object$weights > 0
  if (sum(used) < 2) abort("{.arg object} must average at least two graphs to have intervals.")
  replicates <- new_replicates(replicates)
  check_memory(24 * replicates$count * length(object$target), "replicates")
  centres <- cpp_bootstrap(
    as.matrix(object$spectra[used]), object$weights[used], object$centre == "median", replicates,
    local_control("Bootstrap", replicates$count)
  )
  size <- max(1 / sum(object$weights^2), 2)
  tail <- stats::pnorm(sqrt(size / (size - 1)) * stats::qt((1 - level) / 2, size - 1))
  limits <- t(apply(centres, 2, stats::quantile, c(tail, 1 - tail)))
  label_intervals(limits, names(object$target), level, if (!missing(parm)) list(parm))
}
