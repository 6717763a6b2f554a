# A graph_spectra is a vector with one element per graph.

#' @export
length.graph_spectra <- function(x) nrow(x$values)

#' @export
`length<-.graph_spectra` <- function(x, value) x[seq_len(value)]

#' @export
names.graph_spectra <- function(x) rownames(x$values)

#' @export
`names<-.graph_spectra` <- function(x, value) {
  rownames(x$values) <- value
  if (!is.null(x$graphs)) names(x$graphs) <- value
  x
}

positions <- function(x) stats::setNames(seq_along(x), names(x))

check_one_index <- function(...) {
  if (...length() > 0) abort("Pick graphs with {.code x[i]}, and eigenvalues with {.arg rank}.")
}

#' @export
`[.graph_spectra` <- function(x, i, ...) {
  check_one_index(...)
  rows <- with_cause(positions(x)[i], "{.arg i} is not a valid index.")
  if (anyNA(rows)) abort("{.arg i} asks for graphs that are not in the sample.")
  pick <- function(field) if (is.matrix(field)) field[rows, , drop = FALSE] else field[rows]
  new_graph_spectra(lapply(graph_fields(x), pick), metric_of(x))
}

#' @export
`[[.graph_spectra` <- function(x, i, ...) x[i, ...]

#' @export
`[<-.graph_spectra` <- function(x, i, ..., value) {
  check_one_index(...)
  if (is.null(value)) abort("Drop graphs with a negative index, as in {.code x[-1]}.")
  both <- c(x, value)
  rows <- positions(x)
  with_cause(rows[i] <- length(x) + seq_along(value), "{.arg i} is not a valid index.")
  if (anyNA(rows)) abort("{.arg i} would leave a hole in the sample.")
  stats::setNames(both[unname(rows)], names(rows))
}

#' @export
`[[<-.graph_spectra` <- `[<-.graph_spectra`

#' @export
as.list.graph_spectra <- function(x, ...) lapply(positions(x), function(i) x[i])

#' @export
c.graph_spectra <- function(...) {
  parts <- unname(Filter(Negate(is.null), list(...)))
  if (!all(vapply(parts, inherits, TRUE, "graph_spectra"))) {
    abort("Spectra combine only with spectra. Call {.fn graph_spectra} on the graphs first.")
  }
  metric <- common_metric(parts)
  fields <- lapply(parts, graph_fields)
  known <- Find(Negate(is.null), lapply(fields, `[[`, "traits"))
  join <- function(name) {
    pieces <- lapply(fields, function(own) {
      unknown <- name == "traits" && is.null(own$traits) && !is.null(known)
      if (unknown) matrix(NA_real_, nrow(own$values), ncol(known)) else own[[name]]
    })
    combine <- if (is.matrix(pieces[[1]])) rbind else c
    if (!any(vapply(pieces, is.null, TRUE))) do.call(combine, pieces)
  }
  new_graph_spectra(lapply(stats::setNames(nm = per_graph), join), metric)
}

#' @export
rep.graph_spectra <- function(x, ...) x[rep(seq_along(x), ...)]

# Graphs are alike when their eigenvalues and counts are.
#' @export
mtfrm.graph_spectra <- function(x) {
  do.call(paste, as.data.frame(cbind(x$vertices, x$edges, unname(x$values))))
}

#' @export
duplicated.graph_spectra <- function(x, incomparables = FALSE, ...) {
  duplicated(mtfrm(x), incomparables, ...)
}

#' @export
anyDuplicated.graph_spectra <- function(x, incomparables = FALSE, ...) {
  anyDuplicated(mtfrm(x), incomparables, ...)
}

#' @export
unique.graph_spectra <- function(x, incomparables = FALSE, ...) {
  x[!duplicated(x, incomparables, ...)]
}

#' @export
is.na.graph_spectra <- function(x) stats::setNames(logical(length(x)), names(x))

#' @export
anyNA.graph_spectra <- function(x, recursive = FALSE) FALSE

#' @export
xtfrm.graph_spectra <- function(x) {
  abort(c("Spectra have no order.", i = "Order them by a column of {.code as.data.frame(x)}."))
}

#' @export
as.character.graph_spectra <- function(x, ...) format(x)
