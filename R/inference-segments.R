#' Cut a series of graphs at its changes
#'
#' Finds any number of steps in the mean spectrum of a series, or none, allowing for successive
#' graphs being alike.
#'
#' The series is first tested as in [frechet_changepoint()], but against any number of steps. If it
#' is not significant at `level`, it is one segment. Otherwise the steps with the best penalised
#' likelihood are taken, and the weakest is dropped until the series differs significantly from a
#' fit without it.
#'
#' A gradual change has no true steps. When a trend describes the series better than steps do, the
#' printout says so and the plot draws it. The series is then cut once, into its earlier and later
#' parts.
#'
#' @inheritParams frechet_changepoint
#' @param level The chance of finding a change in a series that has none.
#' @param min_length The fewest graphs in a segment.
#' @param replicates The number of series to simulate or permute for each test.
#' @returns A `frechet_segments` with:
#' * `changes`, the index of the last graph before each change, possibly none;
#' * `segment`, a factor that gives each graph's segment, for [split()];
#' * `p.value`, of the test that the mean is constant;
#' * `trend`, as in [frechet_changepoint()];
#' * the `spectra`.
#'
#' `tidy()` gives a row per segment, and `summary()` adds its mean eigenvalues. `glance()` gives one
#' row. `augment()` gives a row per graph, or adds `.segment` to its `data`. `plot()` draws the
#' eigenvalues over time with each segment's level.
#' @examples
#' graphs <- lapply(rep(c(0.2, 0.26, 0.22), each = 15), igraph::sample_gnp, n = 80)
#' fit <- frechet_segments(graphs, as.Date("2024-03-01") + 0:44, rank = 2)
#' fit
#' plot(fit)
#' means <- lapply(split(fit$spectra, fit$segment), frechet_mean)
#' @export
frechet_segments <- function(x, time = NULL, rank = NULL, adjust = c("none", "size"), level = 0.05,
                             min_length = 3, null = c("dependent", "independent"),
                             replicates = 399) {
  dependent <- check_choice(null) == "dependent"
  adjust <- check_choice(adjust)
  check_level(level)
  replicates <- new_replicates(replicates)
  if (1 / (replicates$count + 1) > level) {
    abort("{.arg replicates} must be at least {ceiling(1 / level) - 1} for this {.arg level}.")
  }
  x <- checked_series(x)
  check_number(min_length, 2, length(x) %/% 2, whole = TRUE)
  time <- checked_time(time, length(x))
  spectra <- spectra_of(x, rank)
  found <- cpp_segments(
    new_series(spectra, adjust, dependent, min_length), level, replicates,
    local_control("Resampling")
  )
  structure(class = "frechet_segments", list(
    changes = found$changes,
    segment = stats::setNames(segment_of(found$changes, length(x)), names(spectra)),
    p.value = found$p_value, trend = found$trend, spectra = spectra, time = time, adjust = adjust,
    notes = c(
      if (!is.null(found$trend)) {
        paste(
          "The change is gradual:", describe_shape(found$changes, found$trend),
          "describes it better than steps, and the cut only parts earlier from later."
        )
      },
      series_size_note(spectra, adjust, found$changes, min_length)
    )
  ))
}

#' @export
print.frechet_segments <- function(x, digits = 3, ...) {
  say(
    "Fr\u00e9chet segments of {describe_sample(x$spectra)}{describe_adjustment(x)}",
    "Found {cli::no(length(x$changes))} change{?s}; p = {format_number(x$p.value, digits)} for a \\
     constant mean."
  )
  print(tidy(x), digits = digits, row.names = FALSE)
  print_notes(x)
}

#' @export
tidy.frechet_segments <- function(x, ...) {
  first <- c(1L, x$changes + 1L)
  last <- c(x$changes, length(x$segment))
  times <- if (!is.null(x$time)) list(start = x$time[first], end = x$time[last])
  list2DF(c(
    list(segment = seq_along(first), first = first, last = last), times,
    list(size = last - first + 1L)
  ))
}

#' @export
summary.frechet_segments <- function(object, ...) {
  check_no_dots(...)
  cbind(tidy(object), group_means(as.matrix(object$spectra), object$segment))
}

#' @export
glance.frechet_segments <- function(x, ...) {
  data.frame(
    changes = length(x$changes), p.value = x$p.value, as.list(metric_parameters(x$spectra)),
    nobs = length(x$segment)
  )
}

#' @export
augment.frechet_segments <- function(x, data = NULL, ...) {
  augmented(x$spectra, data, .segment = x$segment)
}
