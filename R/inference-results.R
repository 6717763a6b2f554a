# What the results of tests, segments and clusters share.

# do.call() passes values in place of expressions, and a sample's text is huge.
expression_name <- function(expression) {
  if (is.language(expression)) deparse(expression, 200, nlines = 1) else "data"
}

# A method's name, with whatever sets this analysis apart in brackets.
describe_method <- function(title, spectra, adjust, how = NULL) {
  metric <- metric_of(spectra)
  details <- c(
    how, if (metric$weighted) "weighted graphs", if (metric$scale == "vertices") "per vertex",
    if (adjust == "size") "adjusted for size"
  )
  if (length(details) > 0) paste0(title, " (", toString(details), ")") else title
}

# What follows describe_sample() in a heading. Version 0.1.0 saved no `adjust`.
describe_adjustment <- function(result) {
  if (identical(result$adjust, "size")) ", adjusted for size" else ""
}

metric_parameters <- function(spectra) {
  metric <- metric_of(spectra)
  c(rank = metric$rank, lowest = if (metric$lowest > 0) metric$lowest)
}

new_test <- function(statistic, p_value, parameter, method, name, ..., class = NULL) {
  structure(class = c(class, "frechet_test", "htest"), list(
    statistic = c(T = statistic), parameter = parameter, p.value = p_value, method = method,
    data.name = name, ...
  ))
}

print_notes <- function(result) {
  writeLines(strwrap(result$notes))
  invisible(result)
}

#' @export
print.frechet_test <- function(x, ...) {
  NextMethod()
  print_notes(x)
}

#' @export
tidy.frechet_test <- function(x, ...) {
  data.frame(
    c(if (length(x$estimate) == 1) list(estimate = x$estimate), x[c("statistic", "p.value")]),
    as.list(x$parameter),
    method = x$method, row.names = NULL
  )
}

#' @export
glance.frechet_test <- tidy.frechet_test

# `data`, or else the spectra, with further columns for each graph.
augmented <- function(spectra, data, ...) {
  data <- data %||% as.data.frame(spectra)
  if (!is.data.frame(data) || nrow(data) != length(spectra)) {
    abort("{.arg data} must be a data frame with a row for each of the {length(spectra)} graphs.")
  }
  data[names(list(...))] <- lapply(list(...), unname)
  data
}

# A row for each group. Groups are a factor with no unused level, or numbered from 1.
group_means <- function(values, groups) rowsum(values, groups) / tabulate(groups)
