#' @export
length.graph_spectra <- function(x) nrow(x$values)

#' @export
names.graph_spectra <- function(x) rownames(x$values)

#' @export
`names<-.graph_spectra` <- function(x, value) {
  rownames(x$values) <- value
  if (!is.null(x$graphs)) names(x$graphs) <- value
  x
}

#' @export
`[.graph_spectra` <- function(x, i, ...) {
  if (...length() > 0) abort("Pick graphs with {.code x[i]}, and eigenvalues with {.arg rank}.")
  rows <- with_cause(stats::setNames(seq_along(x), names(x))[i], "{.arg i} is not a valid index.")
  if (anyNA(rows)) abort("{.arg i} asks for graphs that are not in the sample.")
  new_graph_spectra(
    x$values[rows, , drop = FALSE], x$vertices[rows], x$edges[rows],
    x$degrees[rows, , drop = FALSE], x$scale, x$graphs[rows]
  )
}

#' @export
`[[.graph_spectra` <- function(x, i, ...) x[i, ...]

#' @export
as.list.graph_spectra <- function(x, ...) {
  lapply(stats::setNames(seq_along(x), names(x)), function(i) x[i])
}

#' @export
c.graph_spectra <- function(...) {
  parts <- unname(Filter(Negate(is.null), list(...)))
  if (!all(vapply(parts, inherits, TRUE, "graph_spectra"))) {
    abort("Spectra combine only with spectra. Call {.fn graph_spectra} on the graphs first.")
  }
  if (length(unique(lapply(parts, function(part) list(rank_of(part), part$scale)))) > 1) {
    abort("Spectra combine only at one {.arg rank} and {.arg scale}.")
  }
  join <- function(field, combine) {
    pieces <- lapply(parts, .subset2, field)
    if (!any(vapply(pieces, is.null, TRUE))) do.call(combine, pieces)
  }
  new_graph_spectra(
    join("values", rbind), join("vertices", c), join("edges", c), join("degrees", rbind),
    parts[[1]]$scale, join("graphs", c)
  )
}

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
  check_no_dots(...)
  data.frame(
    graph = rep(names(x) %||% seq_along(x), each = rank_of(x)),
    eigenvalue = rep(seq_len(rank_of(x)), length(x)),
    value = c(t(as.matrix(x)))
  )
}

#' @export
format.graph_spectra <- function(x, ...) rep(paste0("<", rank_of(x), " eigenvalues>"), length(x))

#' @importFrom utils str
#' @export
str.graph_spectra <- function(object, ...) say(" graph_spectra of {describe_sample(object)}")

describe_sample <- function(spectra) {
  if (length(spectra) == 0) {
    return("no graphs")
  }
  cli::format_inline(
    "{length(spectra)} graph{?s} ({format_range(spectra$vertices)} vertices, ",
    "{format_range(spectra$edges)} edges) at rank {rank_of(spectra)}",
    if (spectra$scale == "vertices") ", per vertex"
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

#' @export
plot.graph_spectra <- function(x, ...) {
  check_no_dots(...)
  data <- tidy(stats::setNames(x, NULL))
  opacity <- point_opacity(length(x))
  ggplot2::ggplot(data, ggplot2::aes(.data$eigenvalue, .data$value, group = .data$graph)) +
    (if (rank_of(x) > 1) ggplot2::geom_line(alpha = opacity / 2, colour = palette$sample)) +
    ggplot2::geom_point(alpha = opacity, colour = palette$target, size = 1) +
    ggplot2::scale_x_continuous(breaks = whole_breaks) +
    ggplot2::labs(x = "Index", y = eigenvalue_title(x))
}
