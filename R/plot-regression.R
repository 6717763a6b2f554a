#' Plot a Fréchet regression
#'
#' The fit and the graphs are shown along one covariate, with the other numeric covariates at their
#' medians. In the plot of the fit, the first other factor with few levels has a curve per level.
#' Any further factor is at its most common level.
#'
#' @param x A [frechet_regression()].
#' @param type `"fit"` shows each observed eigenvalue with its fitted curve and confidence band.
#'   `"residuals"` shows residuals against fitted values. `"graphs"` shows a strip of predicted
#'   adjacency matrices, each with its vertices grouped by its own top eigenvectors.
#' @param along The name of a covariate. By default, the first numeric one.
#' @param at For `"graphs"`, the values of that covariate. By default, four over its range.
#' @param level The confidence level of the bands.
#' @param ... Not used.
#' @returns A ggplot.
#' @examples
#' data <- data.frame(t = 1:20 / 20)
#' data$graph <- lapply(data$t, function(t) igraph::sample_gnp(100, 0.1 + 0.2 * t))
#' fit <- frechet_regression(graph ~ t, data, rank = 2)
#' plot(fit)
#' plot(fit, type = "graphs", at = c(0.2, 0.8))
#' @export
plot.frechet_regression <- function(x, type = c("fit", "residuals", "graphs"), along = NULL,
                                    at = NULL, level = 0.95, ...) {
  check_no_dots(...)
  type <- check_choice(type)
  check_level(level)
  if (type != "graphs" && !is.null(at)) {
    abort("{.arg at} applies only with {.code type = \"graphs\"}.")
  }
  if (type == "residuals") {
    if (!is.null(along)) abort("{.arg along} does not apply to the plot of residuals.")
    return(plot_residuals(x))
  }
  along <- plotted_covariate(x, along)
  if (type == "fit") plot_fit(x, along, level) else plot_predicted_graphs(x, along, at)
}

plot_predicted_graphs <- function(fit, along, at) {
  at <- at %||% covariate_range(fit, along, 4)
  if (!is.atomic(at) || !length(at) %in% 1:24 || anyNA(at)) {
    abort("{.arg at} must hold from 1 to 24 values of {.val {along}}.")
  }
  grid <- covariate_grid(fit, stats::setNames(list(at), along))
  tryCatch(design_points(fit, grid), graphmean_error = function(error) {
    abort("{.arg at} must hold values that {.val {along}} can take.")
  })
  graphs <- stats::predict(fit, grid)
  known <- !vapply(graphs, is.null, TRUE)
  if (!any(known)) abort("There is too little data near every value of {.arg at}.")
  titles <- paste(along, "=", if (is.numeric(at)) format_number(at) else as.character(at))
  plot_adjacency(lapply(graphs[known], edges_of, "A graph"), titles[known], rank_of(fit$spectra))
}
