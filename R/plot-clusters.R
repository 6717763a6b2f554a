#' @export
plot.frechet_kmeans <- function(x, type = c("clusters", "choice"), ...) {
  check_no_dots(...)
  if (check_choice(type) == "choice") plot_choice(x) else plot_clusters(x)
}

plot_clusters <- function(x) {
  values <- cluster_points(x$spectra, x$adjust)
  axes <- stats::prcomp(values, rank. = 2)
  flat <- ncol(axes$rotation) < 2
  points <- function(values, cluster) {
    scores <- if (flat) cbind(values[, 1], cluster) else stats::predict(axes, values)
    data.frame(x = scores[, 1], y = scores[, 2], cluster = factor(cluster), row.names = NULL)
  }
  shares <- format_percent(round(axes$sdev^2 / max(sum(axes$sdev^2), 1e-300), 3))
  titles <- if (flat) {
    c("Eigenvalue 1", "Cluster")
  } else {
    paste0("Principal axis ", 1:2, " (", shares[1:2], ")")
  }
  aesthetics <- ggplot2::aes(.data$x, .data$y, colour = .data$cluster, fill = .data$cluster)
  ggplot2::ggplot(points(values, x$cluster), aesthetics) +
    ggplot2::geom_point(alpha = point_opacity(sum(x$size))) +
    ggplot2::geom_point(
      data = points(group_means(values, x$cluster), seq_along(x$size)),
      shape = 23, size = 4, colour = "black"
    ) +
    scale_groups("Cluster", length(x$size)) +
    (if (flat) ggplot2::scale_y_continuous(breaks = whole_breaks) else ggplot2::coord_equal()) +
    ggplot2::labs(
      x = titles[1], y = titles[2], caption = "Diamonds are the centres.",
      subtitle = paste0("Spectra ", describe_metric(x$spectra), describe_adjustment(x))
    )
}

plot_choice <- function(x) {
  if (is.null(x$choice)) {
    abort("{.arg type} can be {.val choice} only for a fit with several {.arg centers}.")
  }
  aesthetics <- ggplot2::aes(
    .data$centers, .data$statistic,
    ymin = .data$statistic - .data$std.error, ymax = .data$statistic + .data$std.error
  )
  ggplot2::ggplot(x$choice, aesthetics) +
    ggplot2::geom_vline(xintercept = length(x$size), colour = palette$graph, linetype = 2) +
    ggplot2::geom_line(colour = palette$target) +
    ggplot2::geom_pointrange(colour = palette$target) +
    ggplot2::scale_x_continuous(breaks = whole_breaks) +
    ggplot2::labs(x = "Number of clusters", y = "Gap statistic, with its standard error")
}
