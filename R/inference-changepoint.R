#' Find a change in a series of graphs
#'
#' Tests whether the mean spectrum of a series stays constant, and finds its main change. Use
#' [frechet_segments()] to find every change.
#'
#' Successive graphs are often alike, and a plain permutation test then finds changes that are not
#' there. So the test compares likelihoods. Under the null, the mean is constant and the errors are
#' ARMA(1, 1), which covers independence, autoregression, and a slow drift under noise. The
#' alternatives are one to four steps, a curved trend, and a straight one over all or part of the
#' series, each with its own errors. The statistic is the largest penalised log likelihood ratio,
#' times two. Eigenvalues that move together are first split into common factors and the rest, so
#' that a varying density cannot hide a change in structure. With six eigenvalues or more, the first
#' three are also tested alone, and the p-value allows for both.
#'
#' The null distribution comes from series with the fitted dependence, driven by the observed
#' innovations with random signs, which keeps any change in spread. Graphs count as equally spaced.
#' A drift may have a memory of up to 15 graphs (an autocorrelation of 0.93), or a tenth of a longer
#' series. A level that wanders more slowly, as a random walk does, counts as changing. A change
#' must stand out from such drift, so in 60 graphs a step of two standard deviations in one
#' eigenvalue is found about seven times in ten.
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
#'   best description of the series is steps after the graphs `changes` or, unless it is `NULL`, a
#'   `trend` of some `degree` from the `first` to the `last` graph. `scan` holds the share of the
#'   spectral variance that each single split explains (Dubey and Müller 2020).
#'
#'   `plot()` draws the eigenvalues over time with that description, and `plot(type = "scan")` the
#'   scan. `tidy()` and `glance()` give one row.
#' @references Dubey, P. and Müller, H.-G. (2020). Fréchet change-point detection. *Annals of
#'   Statistics* 48(6), 3312-3335.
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
    new_series(spectra, adjust, dependent, shortest), replicates,
    local_control("Resampling", replicates$count)
  )
  how <- if (dependent) "wild ARMA bootstrap" else "permutations"
  significant <- found$p_value <= 0.05
  new_test(
    found$statistic, found$p_value, c(metric_parameters(spectra), replicates = replicates$count),
    describe_method("Fr\u00e9chet change-point test", spectra, adjust, how), name,
    estimate = c("last graph before the change" = found$main),
    changes = found$changes, trend = found$trend, scan = split_scan(as.matrix(spectra), shortest),
    spectra = spectra, time = time, adjust = adjust, class = "frechet_changepoint",
    notes = c(
      if (!is.null(time)) paste0("That graph's time is ", format(time[found$main]), "."),
      if (significant && (!is.null(found$trend) || length(found$changes) > 1)) {
        paste0("The series is best described by ", describe_shape(found$changes, found$trend), ".")
      },
      series_size_note(spectra, adjust, if (significant) found$main, shortest)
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
