# What the plots share. The colours are Okabe and Ito's, which survive colour blindness.
palette <- list(sample = "grey35", target = "#0072B2", graph = "#D55E00")

point_opacity <- function(count) min(0.8, max(0.1, 4 / sqrt(count)))

whole_breaks <- function(limits) unique(round(pretty(limits)))

eigenvalue_title <- function(spectra) {
  metric <- metric_of(spectra)
  paste0(
    "Eigenvalue", if (metric$scale == "vertices") " per vertex", if (metric$weighted) " (weighted)"
  )
}

# Each eigenvalue has its own axis, since they differ by far more than each one varies. The data's
# `eigenvalue` holds an eigenvalue_index(), by which the smallest come last.
facet_eigenvalues <- function(scales = "free_y") {
  subscript <- function(i) ifelse(i > 0, i, ifelse(i == -1, "n", paste0("n", i + 1)))
  label <- ggplot2::as_labeller(
    function(i) paste0("lambda[", subscript(as.numeric(i)), "]"), ggplot2::label_parsed
  )
  order <- c(seq_len(max_rank_limit), -rev(seq_len(max_rank_limit)))
  list(
    ggplot2::facet_wrap(
      ggplot2::vars(eigenvalue_panel = factor(.data$eigenvalue, order)),
      scales = scales, labeller = label
    ),
    ggplot2::guides(y = ggplot2::guide_axis(check.overlap = TRUE))
  )
}

# Colours and fills for `count` groups, with no legend if they have no `title`.
scale_groups <- function(title, count) {
  colours <- c(palette$target, palette$graph, "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
  if (count > length(colours)) colours <- grDevices::hcl.colors(count, "Dark 3")
  ggplot2::scale_colour_manual(
    title,
    values = colours, aesthetics = c("colour", "fill"),
    guide = if (is.null(title)) "none" else "legend"
  )
}
