# What change points and segments share.

least_series <- 8

checked_series <- function(x) {
  x <- sized_sample(x)
  if (length(x) < least_series) {
    abort("{.arg x} must be a series of at least {least_series} graphs, not {length(x)}.")
  }
  x
}

checked_time <- function(time, count) {
  if (is.null(time)) {
    return(NULL)
  }
  if (length(time) != count) abort("{.arg time} must have a value for each of the {count} graphs.")
  time <- as_times(time)
  if (is.unsorted(time)) {
    abort(c(
      "{.arg time} must not decrease.",
      i = "Sort the graphs first, as in {.code x[order(time)]}."
    ))
  }
  time
}

new_series <- function(spectra, adjust, dependent, shortest) {
  list(
    values = as.matrix(spectra), covariates = size_covariates(spectra, adjust),
    dependent = dependent, shortest = shortest
  )
}

describe_shape <- function(changes, trend) {
  if (is.null(trend)) {
    cli::format_inline("{length(changes)} step{?s}, after graph{?s} {as.character(changes)}")
  } else {
    kind <- c("straight", "curved")[trend$degree]
    paste("a", kind, "trend from graph", trend$first, "to", trend$last)
  }
}

segment_of <- function(changes, count) {
  factor(rep(seq_len(length(changes) + 1), diff(c(0, changes, count))))
}

series_size_note <- function(spectra, adjust, changes, shortest) {
  if (adjust == "size") {
    return(series_overlap_note(spectra, shortest))
  }
  unequal_sizes_note(spectra, segment_of(changes, length(spectra)), "periods")
}
