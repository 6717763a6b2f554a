#' Find a change in a series of graphs
#'
#' Finds the split of a series that explains most of its spectral variance (Dubey and Müller 2020),
#' and tests whether the mean spectrum changes there.
#'
#' Successive graphs are often alike, and a plain permutation test then finds changes that are not
#' there. So by default the null distribution comes from series simulated from an autoregression,
#' fitted to the residuals on their principal axes, with its order chosen by BIC. The statistic is
#' the sum of squares between the two sides over the residuals' long-run variance. In a short series
#' with strong dependence, the test is somewhat liberal. A trend also counts as a change.
#'
#' @inheritParams graph_spectra
#' @param x A series of at least eight graphs, in order, or their [graph_spectra()].
#' @param null `"dependent"` for the autoregressive bootstrap, or `"independent"` for permutations.
#' @param replicates The number of series to simulate or permute.
#' @param margin The least share of the series on each side of the change. It is never less than two
#'   graphs.
#' @returns An `htest` whose `estimate` is the index of the last graph before the change. Its `scan`
#'   holds the share of the variance that each split explains, which `plot()` draws. `tidy()` and
#'   `glance()` give one row.
#' @references Dubey, P. and Müller, H.-G. (2020). Fréchet change-point detection. *Annals of
#'   Statistics*.
#' @examples
#' graphs <- lapply(rep(c(0.2, 0.23), c(18, 12)), igraph::sample_gnp, n = 100)
#' change <- frechet_changepoint(graphs, rank = 2)
#' change
#' plot(change)
#' @export
frechet_changepoint <- function(x, rank = NULL, null = c("dependent", "independent"),
                                replicates = 999, margin = 0.1) {
  name <- expression_name(substitute(x))
  dependent <- check_choice(null) == "dependent"
  check_number(margin, 0, 0.5)
  replicates <- new_replicates(replicates)
  x <- sized_sample(x)
  if (length(x) < 8) abort("{.arg x} must be a series of at least 8 graphs, not {length(x)}.")
  spectra <- spectra_of(x, rank)
  report_unequal_sizes(spectra)
  least <- max(2, floor(margin * length(x)))
  control <- local_control("Resampling", replicates$count)
  found <- cpp_changepoint(as.matrix(spectra), least, dependent, replicates, control)
  how <- if (dependent) "autoregressive bootstrap" else "permutations"
  new_test(
    found, c(rank = rank_of(spectra), replicates = replicates$count),
    estimate = c("last graph before the change" = found$before),
    method = paste0("Fr\u00e9chet change-point test (", how, ")"), name = name,
    scan = data.frame(position = least - 1 + seq_along(found$scan), explained = found$scan),
    class = "frechet_changepoint"
  )
}

#' @export
plot.frechet_changepoint <- function(x, ...) {
  check_no_dots(...)
  ggplot2::ggplot(x$scan, ggplot2::aes(.data$position, .data$explained)) +
    ggplot2::geom_vline(xintercept = unname(x$estimate), colour = palette$graph, linetype = 2) +
    ggplot2::geom_line(colour = palette$target) +
    ggplot2::geom_point(colour = palette$target, size = 1) +
    ggplot2::scale_x_continuous(breaks = whole_breaks) +
    ggplot2::expand_limits(y = 0) +
    ggplot2::labs(
      x = "Last graph before the split", y = "Share of the spectral variance explained",
      subtitle = paste0(
        "Best split after graph ", x$estimate, ", p = ", format_number(x$p.value, 2)
      )
    )
}
