#' @export
as.matrix.graph_spectra <- function(x, ...) {
  check_no_dots(...)
  x$values / scale_factor(metric_of(x), x$vertices)
}

#' @export
as.data.frame.graph_spectra <- function(x, ...) {
  values <- as.matrix(x)
  if (!is.null(names(x))) rownames(values) <- make.unique(names(x))
  data.frame(vertices = x$vertices, edges = x$edges, values)
}

#' @export
tidy.graph_spectra <- function(x, ...) {
  data.frame(
    graph = rep(names(x) %||% seq_along(x), each = ncol(x$values)),
    eigenvalue = rep(eigenvalue_index(metric_of(x)), length(x)),
    value = c(t(as.matrix(x)))
  )
}

#' @export
format.graph_spectra <- function(x, ...) {
  rep(paste0("<", ncol(x$values), " eigenvalues>"), length(x))
}

#' @importFrom utils str
#' @export
str.graph_spectra <- function(object, ...) say(" graph_spectra of {describe_sample(object)}")

describe_sample <- function(spectra) {
  if (length(spectra) == 0) {
    return("no graphs")
  }
  cli::format_inline(
    "{length(spectra)} graph{?s} ({format_range(spectra$vertices)} vertices, ",
    "{format_range(spectra$edges)} edges) {describe_metric(spectra)}"
  )
}

#' @export
print.graph_spectra <- function(x, digits = 4, ...) {
  say("Spectra of {describe_sample(x)}")
  print(utils::head(as.matrix(x), 6), digits = digits)
  if (length(x) > 6) say("and {length(x) - 6} more")
  invisible(x)
}

#' @export
summary.graph_spectra <- function(object, ...) {
  check_no_dots(...)
  values <- as.matrix(object)
  data.frame(
    mean = colMeans(values), sd = apply(values, 2, stats::sd),
    min = apply(values, 2, min), max = apply(values, 2, max)
  )
}
