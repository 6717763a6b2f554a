#' @export
plot.graph_spectra <- function(x, ...) {
  check_no_dots(...)
  data <- tidy(stats::setNames(x, NULL))
  data$end <- factor(data$eigenvalue < 0, c(FALSE, TRUE), c("Largest", "Smallest"))
  opacity <- point_opacity(length(x))
  in_line <- data[(2 * sign(data$eigenvalue)) %in% data$eigenvalue, ]
  ggplot2::ggplot(data, ggplot2::aes(.data$eigenvalue, .data$value, group = .data$graph)) +
    ggplot2::geom_line(data = in_line, alpha = opacity / 2, colour = palette$sample) +
    ggplot2::geom_point(alpha = opacity, colour = palette$target, size = 1) +
    (if (metric_of(x)$lowest > 0) ggplot2::facet_wrap(ggplot2::vars(.data$end), scales = "free")) +
    ggplot2::scale_x_continuous(breaks = whole_breaks) +
    ggplot2::labs(x = "Index", y = eigenvalue_title(x))
}
