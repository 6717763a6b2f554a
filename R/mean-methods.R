#' Work with a Fréchet mean or median
#'
#' `summary()` adds to the printout each eigenvalue, the kernel with its misfit, which of the
#' paper's conditions the sample meets, and how much of the spectral variance the vertex and edge
#' counts explain. The gap is valid whether or not the conditions hold, but the kernel may fit
#' badly.
#'
#' `confint()` resamples the graphs, and widens the percentile interval as a t interval would, which
#' small samples need (Hesterberg 2015).
#'
#' @param x,object The result of [frechet_mean()] or [frechet_median()].
#' @param type `"spectrum"` shows each eigenvalue of the sample, with the target and the mean graph.
#'   `"adjacency"` shows the mean graph beside an input graph, each with its vertices grouped by its
#'   own top eigenvectors. Large graphs appear as densities on a grid.
#' @param parm The eigenvalues wanted, by number or name. By default, all.
#' @param level The confidence level.
#' @param replicates The number of bootstrap samples.
#' @param ... Not used.
#' @returns `plot()` gives a ggplot, and `confint()` a matrix with a row per eigenvalue. `tidy()`
#'   gives a data frame with a row per eigenvalue, and `glance()` one with a single row.
#' @seealso [simulate.frechet_mean()]
#' @examples
#' graphs <- replicate(12, igraph::sample_islands(3, 40, 0.4, 10), simplify = FALSE)
#' fit <- frechet_mean(as_graphs(graphs), rank = 3)
#' summary(fit)
#' confint(fit)
#' plot(fit)
#' plot(fit, type = "adjacency")
#' @name frechet_mean-methods
NULL

#' @export
print.frechet_mean <- function(x, ...) {
  say(
    "{if (length(unique(x$weights)) > 1) 'Weighted ' else ''}\\
     Fr\u00e9chet {x$centre} of {describe_sample(x$spectra)}",
    "Graph: {format_number(igraph::vcount(x$graph))} vertices, \\
     {format_number(igraph::ecount(x$graph))} edges",
    "Start: {describe_start(x)}",
    "Gap:   {format_number(x$gap, 2)} (standard error of the target: \\
     {format_number(x$standard_error, 2)})"
  )
  invisible(x)
}

describe_start <- function(fit) {
  if (fit$construction == "published") {
    return("the most central of five draws from the kernel, not refined")
  }
  from <- if (fit$start == "kernel") {
    "a draw from the kernel"
  } else {
    input_title(fit$spectra, fit$input)
  }
  paste0(from, ", with ", format_percent(fit$changed), " of its edges changed")
}

input_title <- function(spectra, i) sub("^Graph", "input graph", graph_labels(spectra$graphs)[i])

#' @rdname frechet_mean-methods
#' @export
summary.frechet_mean <- function(object, ...) {
  check_no_dots(...)
  spectra <- object$spectra
  vertices <- stats::median(spectra$vertices)
  density <- sum(object$weights * spectra$edges / pmax(choose(spectra$vertices, 2), 1))
  conditions <- c(
    "one vertex count" = length(unique(spectra$vertices)) == 1,
    "distinct top eigenvalues" = all(-diff(object$target) > 100 * solver_noise(object$target)),
    "density between n^(-2/3) and 1/2" = density > vertices^(-2 / 3) && density < 0.5
  )
  structure(class = "summary.frechet_mean", list(
    fit = object, eigenvalues = tidy(object), kernel = object$kernel, conditions = conditions,
    density = density, size_share = size_share(spectra, object$weights)
  ))
}

#' @export
print.summary.frechet_mean <- function(x, ...) {
  print(x$fit)
  say("")
  print(x$eigenvalues, digits = 5, row.names = FALSE)
  say("")
  print(x$kernel)
  say("", "The paper's conditions, at a density of {format_number(x$density)}:")
  writeLines(
    paste0("  ", format(ifelse(x$conditions, "met", "not met")), "  ", names(x$conditions))
  )
  say("", describe_size_share(x$size_share))
  invisible(x)
}

#' @export
as.igraph.frechet_mean <- function(x, ...) {
  check_no_dots(...)
  x$graph
}

#' @rdname frechet_mean-methods
#' @export
tidy.frechet_mean <- function(x, ...) {
  check_no_dots(...)
  deviations <- sweep(as.matrix(x$spectra), 2, x$target)
  data.frame(
    eigenvalue = seq_along(x$target), target = x$target, graph = x$spectrum,
    sd = sqrt(colSums(x$weights * deviations^2)), row.names = NULL
  )
}

#' @rdname frechet_mean-methods
#' @export
glance.frechet_mean <- function(x, ...) {
  check_no_dots(...)
  data.frame(
    nobs = length(x$spectra), rank = length(x$target), vertices = igraph::vcount(x$graph),
    edges = igraph::ecount(x$graph), gap = x$gap, std.error = x$standard_error,
    variance = x$variance, start = x$start
  )
}
