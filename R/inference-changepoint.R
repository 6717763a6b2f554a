#' Find a change in a series of graphs
#'
#' Tests whether the mean spectrum of a series stays constant, and finds its main change. Use
#' [frechet_segments()] to find every change.
#'
#' Successive graphs are often alike, and a plain permutation test then finds changes that are not
#' there. So the test compares likelihoods. Under the null, the mean is constant and the errors are
#' ARMA(1, 1), which covers independence, autoregression, and a slow drift under noise. The
#' alternatives are one to four steps, a straight trend and a curved one, each with its own errors.
#' The statistic is the largest penalised log likelihood ratio, times two. Eigenvalues that move
#' together are first split into common factors and the rest, so that a varying density cannot hide
#' a change in structure.
#'
#' The null distribution comes from series with the fitted dependence, driven by the observed
#' innovations with random signs, which keeps any change in spread. Graphs count as equally spaced.
#' A change must stand out from the drift that the series itself shows. So in a few dozen graphs, a
#' step of two standard deviations is found about seven times in ten, and a series that wanders as
#' slowly as it is long is taken for a change up to twice as often as the level says.
#'
#' @inheritParams frechet_test
#' @param x A series of at least eight graphs, in order, or their [graph_spectra()].
#' @param null `"dependent"` for the bootstrap, or `"independent"` for independent errors and
#'   permutations, which has more power when it is true.
#' @param replicates The number of series to simulate or permute.
#' @param margin The least share of the series on each side of a step. It is never less than two
#'   graphs.
#' @param time The number, date or date-time of each graph, for printouts and plots.
#' @returns An `htest` whose `estimate` is the index of the last graph before the main change. The
#'   best description of the series is steps after the graphs `changes` or, if `degree` is 1 or 2, a
#'   trend of that degree. `scan` holds the share of the spectral variance that each single split
#'   explains (Dubey and Müller 2020).
#'
#'   `plot()` draws the eigenvalues over time with that description, and `plot(type = "scan")` the
#'   scan. `tidy()` and `glance()` give one row.
#' @references Dubey, P. and Müller, H.-G. (2020). Fréchet change-point detection. *Annals of
#'   Statistics*.
#' @examples
#' graphs <- lapply(rep(c(0.2, 0.23), c(18, 12)), igraph::sample_gnp, n = 100)
#' change <- frechet_changepoint(graphs, rank = 2)
#' change
#' plot(change)
#' @export
frechet_changepoint <- function(x, rank = NULL, null = c("dependent", "independent"),
                                replicates = 999, margin = 0.1, adjust = c("none", "size"),
                                time = NULL) {
  name <- expression_name(substitute(x))
  dependent <- check_choice(null) == "dependent"
  adjust <- check_choice(adjust)
  check_number(margin, 0, 0.5)
  replicates <- new_replicates(replicates)
  x <- checked_series(x)
  time <- checked_time(time, length(x))
  spectra <- graph_spectra(x, rank, keep = FALSE)
  shortest <- max(2, floor(margin * length(x)))
  found <- cpp_changepoint(
    as.matrix(spectra), size_covariates(spectra, adjust), dependent, shortest, replicates,
    local_control("Resampling", replicates$count)
  )
  significant <- found$p_value <= 0.05
  new_test(
    found$statistic, found$p_value, c(metric_parameters(spectra), replicates = replicates$count),
    describe_method("Fr\u00e9chet change-point test", spectra, adjust, describe_null(dependent)),
    name,
    estimate = c("last graph before the change" = found$strongest),
    changes = found$changes, degree = found$degree, scan = split_scan(as.matrix(spectra), shortest),
    spectra = spectra, time = time, adjust = adjust, class = "frechet_changepoint",
    notes = c(
      if (!is.null(time)) paste0("That graph's time is ", format(time[found$strongest]), "."),
      if (significant && (found$degree > 0 || length(found$changes) > 1)) {
        paste0("The series is best described by ", describe_shape(found$changes, found$degree), ".")
      },
      series_size_note(spectra, adjust, if (significant) found$strongest, shortest)
    )
  )
}

split_scan <- function(values, shortest) {
  count <- nrow(values)
  deviations <- scale(values, scale = FALSE)
  position <- as.numeric(seq(shortest, count - shortest))
  sums <- apply(deviations, 2, cumsum)[position, , drop = FALSE]
  between <- unname(rowSums(sums^2)) * count / (position * (count - position))
  total <- sum(deviations^2)
  varies <- sqrt(total / count) > solver_noise(values)
  data.frame(position, explained = if (varies) between / total else 0)
}
