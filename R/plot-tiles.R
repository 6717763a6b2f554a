# Matrices as tiles, each with a centre `x` and `y`, a `width`, a `height` and a `value`.

# Labels of this size fit along one panel of a figure of the usual size.
most_labels <- 60

plot_tiles <- function(tiles, fill, labels = NULL, panels = 1) {
  fit <- length(labels) %in% seq_len(most_labels / sqrt(min(panels, 4)))
  axis <- function(scale) {
    if (fit) {
      scale(NULL, breaks = seq_along(labels) - 0.5, labels = labels, expand = c(0, 0))
    } else {
      scale("Vertex", n.breaks = 4, expand = c(0, 0))
    }
  }
  size <- min(9, 220 / length(labels) / panels^0.25)
  small <- function(...) ggplot2::element_text(size = size, ...)
  ggplot2::ggplot(tiles, ggplot2::aes(
    xmin = .data$x - .data$width / 2, xmax = .data$x + .data$width / 2,
    ymin = .data$y - .data$height / 2, ymax = .data$y + .data$height / 2, fill = .data$value
  )) +
    # An outline closes the seams that rounding to pixels leaves between tiles.
    ggplot2::geom_rect(ggplot2::aes(colour = ggplot2::after_scale(.data$fill)), linewidth = 0.1) +
    fill +
    axis(ggplot2::scale_x_continuous) +
    axis(ggplot2::scale_y_reverse) +
    ggplot2::theme(
      aspect.ratio = 1, panel.spacing = ggplot2::unit(1.2, "lines"),
      panel.grid = ggplot2::element_blank(),
      panel.background = ggplot2::element_rect(fill = "white"),
      panel.border = ggplot2::element_rect(fill = NA, colour = "grey50")
    ) +
    if (fit) {
      ggplot2::theme(
        axis.text.x = small(angle = 90, hjust = 1, vjust = 0.5), axis.text.y = small(),
        axis.ticks = ggplot2::element_blank()
      )
    }
}

# White is zero, and orange is below it. A few large entries, such as those of hubs, must not wash
# out the rest, so most of the colours go to the usual ones. Entries of 0 and 1 need no legend.
scale_fill_entries <- function(values, title, binary = FALSE, signed = any(values < 0)) {
  largest <- if (any(values != 0)) max(abs(values)) else 1
  usual <- min(stats::quantile(abs(values[values != 0]), 0.9) / largest, 2 / 3, na.rm = TRUE)
  stops <- c(usual / 2, usual, 1)
  colours <- c("white", "#56B4E9", "#0072B2", "#00204D")
  ggplot2::scale_fill_gradientn(
    title,
    colours = c(if (signed) c("#4D1F00", "#D55E00", "#F0B070"), colours),
    values = if (signed) (1 + c(-rev(stops), 0, stops)) / 2 else c(0, stops),
    limits = c(-signed, 1) * largest, guide = if (binary) "none" else "colourbar"
  )
}
