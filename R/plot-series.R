#' @export
plot.frechet_changepoint <- function(x, type = c("series", "scan"), ...) {
  check_no_dots(...)
  verdict <- paste0(", p = ", format_number(x$p.value, 2))
  # Version 0.1.0 saved the scan alone.
  if (check_choice(type) == "scan" || is.null(x$spectra)) {
    return(plot_scan(x, paste0("Main change after graph ", x$estimate, verdict)))
  }
  shape <- describe_shape(x$changes, x$trend)
  plot_series(x, if (is.null(x$trend)) x$changes, paste0("Best alternative: ", shape, verdict))
}

#' @export
plot.frechet_segments <- function(x, ...) {
  check_no_dots(...)
  plot_series(x, x$changes, cli::format_inline(
    "Found {cli::no(length(x$changes))} change{?s}, p = {format_number(x$p.value, 2)}",
    if (!is.null(x$trend)) "; the trend fits better"
  ))
}

# The eigenvalues over time, with the levels between `changes` and any trend.
plot_series <- function(x, changes, subtitle) {
  most_panels <- 9
  count <- length(x$spectra)
  time <- x$time %||% seq_len(count)
  segment <- segment_of(changes, count)
  levels <- function(values) group_means(values, segment)[segment, , drop = FALSE]
  trend <- function(values) {
    clock <- pmin(pmax(seq_len(count), x$trend$first), x$trend$last)
    qr.fitted(qr(cbind(1, stats::poly(clock, x$trend$degree))), values)
  }
  fitted <- if (is.null(x$trend)) levels else trend
  values <- at_common_size(x$spectra, x$adjust, fitted)
  unexplained <- colSums((values - fitted(values))^2) / colSums(scale(values, scale = FALSE)^2)
  shown <- sort(utils::head(order(unexplained), most_panels))
  long <- function(values) {
    data.frame(
      time, segment,
      eigenvalue = rep(eigenvalue_index(metric_of(x$spectra))[shown], each = count),
      value = c(values[, shown])
    )
  }
  between <- time[changes] + (time[changes + 1] - time[changes]) / 2
  ggplot2::ggplot(long(values), ggplot2::aes(.data$time, .data$value)) +
    ggplot2::geom_vline(xintercept = between, colour = palette$graph, linetype = 2) +
    ggplot2::geom_point(colour = palette$sample, alpha = point_opacity(count), size = 1) +
    (if (is.null(x$trend) || length(changes) > 0) {
      ggplot2::geom_line(
        ggplot2::aes(group = .data$segment), long(levels(values)),
        colour = palette$target, linewidth = 0.8
      )
    }) +
    (if (!is.null(x$trend)) {
      ggplot2::geom_line(data = long(trend(values)), colour = palette$graph)
    }) +
    facet_eigenvalues() +
    ggplot2::guides(x = ggplot2::guide_axis(check.overlap = TRUE)) +
    ggplot2::labs(
      x = if (is.null(x$time)) "Graph" else "Time",
      y = paste0(eigenvalue_title(x$spectra), describe_adjustment(x)), subtitle = subtitle,
      caption = if (ncol(values) > most_panels) {
        paste("The", most_panels, "of", ncol(values), "eigenvalues that change most clearly.")
      }
    )
}

# Takes out the effect of size, as estimated beside a mean that `fitted()` gives for any columns.
at_common_size <- function(spectra, adjust, fitted) {
  values <- as.matrix(spectra)
  covariates <- size_covariates(spectra, adjust)
  if (ncol(covariates) == 0) {
    return(values)
  }
  values - covariates %*% least_squares(zapsmall(covariates - fitted(covariates), 10), values)
}

plot_scan <- function(x, subtitle) {
  ggplot2::ggplot(x$scan, ggplot2::aes(.data$position, .data$explained)) +
    ggplot2::geom_vline(xintercept = unname(x$estimate), colour = palette$graph, linetype = 2) +
    ggplot2::geom_line(colour = palette$target) +
    ggplot2::geom_point(colour = palette$target, size = 1) +
    ggplot2::scale_x_continuous(breaks = whole_breaks) +
    ggplot2::expand_limits(y = 0) +
    ggplot2::labs(
      x = "Last graph before the split", y = "Share of the spectral variance explained",
      subtitle = subtitle
    )
}
