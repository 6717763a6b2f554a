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

plot_fit <- function(fit, along, level) {
  has_few_levels <- function(name) {
    !is_continuous(fit, name) && length(unique(fit$covariates[[name]])) <= 6
  }
  by <- Find(has_few_levels, setdiff(names(fit$covariates), along))
  grid <- covariate_grid(
    fit, lapply(stats::setNames(nm = c(along, by)), covariate_range, fit = fit, count = 100)
  )
  bands <- suppressWarnings(stats::predict(fit, grid, interval = "confidence", level = level))
  continuous <- is_continuous(fit, along)
  long <- function(covariates, values) {
    rows <- c(row(values[[1]]))
    data.frame(
      x = if (continuous) covariates[[along]][rows] else factor(covariates[[along]][rows]),
      group = if (is.null(by)) "" else factor(covariates[[by]][rows]),
      eigenvalue = c(col(values[[1]])), lapply(values, c)
    )
  }
  curves <- long(grid, bands)
  interval <- ggplot2::aes(y = .data$fit, ymin = .data$lwr, ymax = .data$upr)
  dodge <- ggplot2::position_dodge(if (continuous) 0 else 0.6)
  ggplot2::ggplot(curves, ggplot2::aes(.data$x, colour = .data$group, fill = .data$group)) +
    ggplot2::geom_point(
      ggplot2::aes(y = .data$value), long(fit$covariates, list(value = as.matrix(fit$spectra))),
      size = 1, alpha = 0.7 * point_opacity(nobs(fit)),
      position = if (continuous) "identity" else dodge
    ) +
    (if (continuous) {
      list(
        ggplot2::geom_ribbon(interval, alpha = 0.2, colour = NA, na.rm = TRUE),
        ggplot2::geom_line(ggplot2::aes(y = .data$fit), linewidth = 0.7, na.rm = TRUE)
      )
    } else {
      list(
        ggplot2::geom_pointrange(interval, position = dodge, size = 0.4, na.rm = TRUE),
        ggplot2::guides(x = ggplot2::guide_axis(angle = 45))
      )
    }) +
    scale_groups(by, length(unique(curves$group))) +
    facet_eigenvalues() +
    ggplot2::labs(x = along, y = eigenvalue_title(fit$spectra))
}

plot_residuals <- function(fit) {
  data <- data.frame(
    eigenvalue = c(col(fit$fitted)), fitted = c(fit$fitted), residual = c(fit$residuals)
  )
  ggplot2::ggplot(data, ggplot2::aes(.data$fitted, .data$residual)) +
    ggplot2::geom_hline(yintercept = 0, colour = palette$target) +
    ggplot2::geom_point(
      alpha = point_opacity(nobs(fit)), colour = palette$sample, size = 1, na.rm = TRUE
    ) +
    facet_eigenvalues("free") +
    ggplot2::labs(x = "Fitted", y = "Residual")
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
