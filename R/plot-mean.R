#' @rdname frechet_mean-methods
#' @export
plot.frechet_mean <- function(x, type = c("spectrum", "adjacency"), ...) {
  check_no_dots(...)
  if (check_choice(type) == "spectrum") plot_mean_spectrum(x) else plot_mean_adjacency(x)
}

plot_mean_spectrum <- function(fit) {
  spectra <- fit$spectra[fit$weights > 0]
  sample <- tidy(stats::setNames(spectra, NULL))
  sample$position <- (sample$graph - 0.5) / length(spectra)
  centre <- tidy(fit)
  kinds <- c("Input graphs", "Target", paste(tools::toTitleCase(fit$centre), "graph"))
  ggplot2::ggplot(sample, ggplot2::aes(.data$position, .data$value)) +
    ggplot2::geom_point(
      ggplot2::aes(colour = !!kinds[1]),
      alpha = point_opacity(length(spectra)), size = 1
    ) +
    ggplot2::geom_hline(ggplot2::aes(yintercept = .data$target, colour = !!kinds[2]), centre) +
    ggplot2::geom_point(ggplot2::aes(0.5, .data$graph, colour = !!kinds[3]), centre, size = 2.5) +
    ggplot2::scale_colour_manual(
      values = stats::setNames(c(palette$sample, palette$target, palette$graph), kinds),
      breaks = kinds,
      guide = ggplot2::guide_legend(
        override.aes = list(shape = c(16, NA, 16), linetype = c(0, 1, 0), alpha = 1)
      )
    ) +
    ggplot2::scale_x_continuous(breaks = NULL, limits = c(0, 1)) +
    facet_eigenvalues() +
    ggplot2::labs(x = "Graphs, in sample order", y = eigenvalue_title(fit$spectra), colour = NULL) +
    ggplot2::theme(legend.position = "bottom")
}

plot_mean_adjacency <- function(fit) {
  spectra <- fit$spectra
  graphs <- list(simple_edges(fit$graph, "The mean"))
  titles <- paste(tools::toTitleCase(fit$centre), "graph")
  if (!is.null(spectra$graphs)) {
    # Beside its own start, a refined graph would say nothing about the rest of the sample.
    distances <- distances_to(as.matrix(spectra), fit$target)
    i <- order(fit$weights == 0, seq_along(distances) %in% fit$input, distances)[1]
    graphs[[2]] <- input_edges(spectra, i)
    titles[2] <- sub("^i", "I", input_title(spectra, i))
  }
  plot_adjacency(graphs, titles, rank_of(spectra), shared = fit$start == "consensus")
}
