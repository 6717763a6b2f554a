#' Plot a Fréchet regression
#'
#' The fit and the graphs are shown along one covariate, with the other numeric covariates at their
#' medians. In the plot of the fit, the first other factor with few levels has a curve per level.
#' Any further factor is at its most common level.
#'
#' @param x A [frechet_regression()].
#' @param type `"fit"` shows each observed eigenvalue with its fitted curve and confidence band.
#'   `"residuals"` shows residuals against fitted values. `"graphs"` shows predicted adjacency
#'   matrices, with the vertices grouped by the top eigenvectors. Graphs with shared vertices have
#'   one order for all panels, with labels where they fit. `"difference"` shows the edges or weights
#'   that change between two such graphs.
#' @param along The name of a covariate. By default, the first numeric one.
#' @param at For `"graphs"`, the values of that covariate. By default, four over its range, or
#'   every level. For `"difference"`, two values: by default, the first and the last.
#' @param level The confidence level of the bands.
#' @param ... Not used.
#' @inheritParams frechet_mean
#' @returns A ggplot.
#' @examples
#' data <- data.frame(t = 1:20 / 20)
#' data$graph <- lapply(data$t, function(t) igraph::sample_gnp(100, 0.1 + 0.2 * t))
#' fit <- frechet_regression(graph ~ t, data, rank = 2)
#' plot(fit)
#' plot(fit, type = "graphs", at = c(0.2, 0.8))
#' @export
plot.frechet_regression <- function(x, type = c("fit", "residuals", "graphs", "difference"),
                                    along = NULL, at = NULL, level = 0.95, ...,
                                    start = c("auto", "consensus", "kernel", "model", "sample")) {
  check_no_dots(...)
  type <- check_choice(type)
  start <- check_choice(start)
  check_level(level)
  if (type %in% c("fit", "residuals") && (!is.null(at) || start != "auto")) {
    abort("{.arg at} and {.arg start} apply only with a {.arg type} of {.val graphs} or \\
           {.val difference}.")
  }
  if (type == "residuals") {
    if (!is.null(along)) abort("{.arg along} does not apply to the plot of residuals.")
    return(plot_residuals(x))
  }
  along <- plotted_covariate(x, along)
  if (type == "fit") plot_fit(x, along, level) else plot_predictions(x, along, at, type, start)
}

plot_predictions <- function(fit, along, at, type, start) {
  at <- plotted_values(fit, along, at, type)
  grid <- covariate_grid(fit, stats::setNames(list(at), along))
  tryCatch(design_points(fit, grid), graphmean_error = function(error) {
    abort("{.arg at} must hold values that {.val {along}} can take.")
  })
  graphs <- stats::predict(fit, grid, start = start)
  known <- !vapply(graphs, is.null, TRUE)
  if (sum(known) < if (type == "graphs") 1 else 2) {
    abort("There is too little data near the values of {.arg at}.")
  }
  titles <- paste(along, "=", if (is.numeric(at)) format_number(at) else as.character(at))[known]
  graphs <- lapply(graphs[known], simple_edges, "A graph")
  shared <- start == "consensus" || all(lengths(lapply(graphs, `[[`, "names")) > 0)
  if (type == "graphs") {
    return(plot_adjacency(graphs, titles, rank_of(fit$spectra), shared))
  }
  if (!shared) {
    abort(c(
      "A difference needs graphs with shared vertices, and these predictions have no names.",
      i = "If the vertices do match, by name or position, use {.code start = \"consensus\"}."
    ))
  }
  plot_difference(graphs, titles, rank_of(fit$spectra))
}

plotted_values <- function(fit, along, at, type) {
  usual <- covariate_range(fit, along, 4)
  at <- at %||% if (type == "graphs") usual else usual[c(1, length(usual))]
  if (!is.atomic(at) || !length(at) %in% (if (type == "graphs") 1:24 else 2) || anyNA(at)) {
    abort("{.arg at} must hold {if (type == 'graphs') 'from 1 to 24' else 'two'} values of \\
           {.val {along}}.")
  }
  at
}
