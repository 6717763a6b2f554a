#' @export
plot.pairwise_frechet_test <- function(x, ...) {
  check_no_dots(...)
  pairs <- x$table
  plot_p_values(
    factor(pairs$group2, colnames(x$p.value)), factor(pairs$group1, rev(rownames(x$p.value))),
    pairs$p.value, pairs$p.value
  ) +
    ggplot2::labs(
      x = NULL, y = NULL, subtitle = "P-values, adjusted over all pairs",
      caption = "Outlined pairs reach 0.05."
    )
}

#' @export
plot.frechet_sweep <- function(x, ...) {
  check_no_dots(...)
  grid <- x$table
  cut <- intersect(c("density", "threshold"), names(grid))
  across <- if (length(cut) > 0) grid[[cut]] else numeric(nrow(grid))
  plot_p_values(factor(across), factor(grid$rank), grid$p.value, grid$adj.p.value) +
    ggplot2::scale_x_discrete(
      if (length(cut) > 0) tools::toTitleCase(cut),
      labels = if (length(cut) > 0) format_number(unique(across))
    ) +
    ggplot2::labs(
      y = "Rank",
      subtitle = paste0("Each setting alone; over the grid, p = ", format_number(x$p.value, 2)),
      caption = "Outlined settings reach 0.05 after allowing for the grid."
    )
}

# A tile for each p-value, outlined where the `adjusted` one reaches 0.05.
plot_p_values <- function(x, y, p_value, adjusted) {
  most_labelled <- 14 # columns, past which the numbers would overlap
  tiles <- data.frame(x, y, p_value, label = format_number(p_value, 2))
  ggplot2::ggplot(tiles, ggplot2::aes(.data$x, .data$y)) +
    ggplot2::geom_tile(ggplot2::aes(fill = log10(.data$p_value)), colour = "white") +
    ggplot2::geom_tile(
      data = tiles[which(adjusted <= 0.05), ], fill = NA, colour = "black", linewidth = 0.6,
      width = 0.94, height = 0.94
    ) +
    (if (nlevels(x) <= most_labelled) {
      ggplot2::geom_text(ggplot2::aes(label = .data$label), size = 3)
    }) +
    ggplot2::scale_fill_gradient(
      "p",
      low = "#56B4E9", high = "grey97", na.value = "grey75",
      limits = c(log10(min(p_value, 0.001, na.rm = TRUE)), 0), breaks = -7:0,
      labels = function(power) format_number(10^power)
    ) +
    ggplot2::guides(x = ggplot2::guide_axis(check.overlap = TRUE)) +
    ggplot2::theme(panel.background = ggplot2::element_blank())
}
