#' Predict graphs, spectra or kernels
#'
#' Gives the fitted target at each row of `newdata`, or a graph or kernel built for it. Graphs are
#' built as in [frechet_mean()], under the regression's own weights, and a consensus has vertex
#' names.
#'
#' Extrapolation can give a target that no graph has. The graph is then the nearest found, and one
#' warning tells of all the gaps that matter. A row with a missing covariate, or too little data
#' near it in a local fit, gives `NA` or `NULL`.
#'
#' @section Intervals:
#' Each interval is for one eigenvalue at one point, and allows for unequal spread. Standard errors
#' come from the jackknife, which leaves out each of the G graphs or clusters in turn. For a global
#' fit, the variance is (G - 1) / G times that of HC3, or of CR3 with `cluster`. The degrees of
#' freedom are Satterthwaite's. An interval is `NA` where a prediction rests on a single graph or
#' cluster, as it does when the cluster is also a term.
#'
#' Smoothing flattens peaks. So a local fit's interval reaches farther on one side, by the bias that
#' its smoothed residuals show. Where cross-validation chose a wide kernel, the confidence interval
#' comes from a narrower one, so that it also covers a curve too faint to be fitted.
#'
#' A prediction interval is for a new graph, from a new cluster if there are clusters, and takes
#' eigenvalues to be normal about their targets. The logarithm of their variance is a sum of smooth
#' functions of the model's columns, which stays constant unless the residuals show otherwise, and
#' levels off beyond the range of the data.
#'
#' @param object A [frechet_regression()].
#' @param newdata A data frame of covariates. `NULL` means those of the fit.
#' @param type `"graph"`, `"spectrum"` for the targets, or `"kernel"`.
#' @inheritParams frechet_mean
#' @param interval `"confidence"` adds intervals for the targets, and `"prediction"` for the
#'   eigenvalues of a new graph.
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
#' predict(fit, data.frame(t = 0.5), interval = "prediction")
#' @export
predict.frechet_regression <- function(object, newdata = NULL,
                                       type = c("graph", "spectrum", "kernel"),
                                       construction = c("refined", "published"),
                                       start = c("auto", "consensus", "kernel", "model", "sample"),
                                       interval = c("none", "confidence", "prediction"),
                                       level = 0.95, cluster = NULL, ...) {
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
    limits <- interval_limits(object, points, targets, interval, level)
    return(lapply(c(list(fit = targets), limits), pad))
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
