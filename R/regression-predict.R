#' Predict graphs, spectra or kernels
#'
#' Gives the fitted target at each row of `newdata`, or a graph or kernel built for it. Graphs are
#' built as in [frechet_mean()], under the regression's own weights, and a consensus has vertex
#' names.
#'
#' Extrapolation can give a target that no graph has. The graph is then the nearest found, and one
#' warning tells of all gaps above the target's standard error or 1% of its length. A row with a
#' missing covariate, or too little data near it in a local fit, gives `NA` or `NULL`.
#'
#' Intervals use jackknife standard errors (HC3, or CR3 with `cluster`) and Satterthwaite's degrees
#' of freedom, so they allow for unequal spread. For a local fit they do not allow for the bias of
#' smoothing. They are `NA` where a prediction rests on a single graph or cluster.
#'
#' @param object A [frechet_regression()].
#' @param newdata A data frame of covariates. `NULL` means those of the fit.
#' @param type `"graph"`, `"spectrum"` for the targets, or `"kernel"`.
#' @inheritParams frechet_mean
#' @param interval `"confidence"` adds intervals to the targets.
#' @param level The confidence level.
#' @param cluster The subject of each graph, in place of the fit's `cluster`.
#' @param ... Not used.
#' @returns A list of igraph objects, each with the graph attribute `gap`; a matrix with a row per
#'   target; or a list of kernels. With `interval`, a list of three matrices: `fit`, `lwr` and
#'   `upr`.
#' @examples
#' data <- data.frame(t = 1:20 / 20)
#' data$graph <- lapply(data$t, function(t) igraph::sample_gnp(100, 0.1 + 0.2 * t))
#' fit <- frechet_regression(graph ~ t, data, rank = 2)
#' predict(fit, data.frame(t = c(0.25, 0.75)))
#' predict(fit, data.frame(t = 0.5), type = "spectrum", interval = "confidence")
#' @export
predict.frechet_regression <- function(object, newdata = NULL,
                                       type = c("graph", "spectrum", "kernel"),
                                       construction = c("refined", "published"),
                                       start = c("auto", "consensus", "kernel", "model", "sample"),
                                       interval = c("none", "confidence"), level = 0.95,
                                       cluster = NULL, ...) {
  check_no_dots(...)
  interval <- check_choice(interval)
  type <- if (missing(type) && interval != "none") "spectrum" else check_choice(type)
  construction <- check_choice(construction)
  start <- check_choice(start)
  check_level(level)
  if (interval != "none" && type != "spectrum") {
    abort("{.arg interval} applies only with {.code type = \"spectrum\"}.")
  }
  object$cluster <- fit_clusters(object, cluster)
  points <- design_points(object, newdata)
  targets <- predicted_targets(object, points, is.null(newdata))
  pad <- function(x) if (is.null(newdata)) stats::napredict(object$na.action, x) else x
  if (interval != "none") {
    margins <- confidence_margins(object, points, level)
    return(lapply(list(fit = targets, lwr = targets - margins, upr = targets + margins), pad))
  }
  if (type == "spectrum") {
    return(pad(targets))
  }
  known <- !is.na(targets[, 1])
  results <- if (any(known)) {
    predicted_objects(object, points[known, , drop = FALSE], type, construction, start)
  }
  position <- pad(stats::setNames(ifelse(known, cumsum(known), NA_integer_), rownames(points)))
  results <- stats::setNames(as.list(results)[position], names(position))
  if (type == "graph") new_graph_list(results) else results
}

fitted_targets <- function(fit, points) {
  values <- as.matrix(fit$spectra)
  `dimnames<-`(smooth(fit$smoother, points, values), list(rownames(points), colnames(values)))
}

predicted_targets <- function(fit, points, at_data) {
  targets <- fitted_targets(fit, points)
  unsupported <- which(is.na(targets[, 1]) & stats::complete.cases(points))
  if (length(unsupported) > 0) {
    warn(c(
      "There is too little data near {length(unsupported)} point{?s} to predict: \\
       {.val {unname(unsupported)}}.",
      i = "A larger {.arg bandwidth} reaches farther."
    ), class = "graphmean_warning_sparse")
  }
  if (!at_data && fit$method == "global" && ncol(points) < length(fit$columns)) {
    warn("Prediction from a rank-deficient fit may be misleading.")
  }
  targets
}
