#' Work with a Fréchet mean or median
#'
#' `summary()` sets the graph's edges, clustering, largest component and degrees beside the sample's
#' mean and range. The sample's clustering is estimated from some of its wedges where the graphs are
#' not in memory or are very large. It also gives each eigenvalue, how much of the spectral variance
#' size explains and, for unweighted graphs, the kernel with its misfit and which of the paper's
#' conditions the sample meets. The gap is valid whether or not they hold.
#'
#' `confint()` gives t intervals for a mean. For a median it resamples the graphs, and widens the
#' percentile interval as a t interval would be (Hesterberg 2015). With too few graphs for their
#' range to reach the level, it takes in the mean's interval too.
#'
#' @param x,object The result of [frechet_mean()] or [frechet_median()].
#' @param type `"spectrum"` shows each eigenvalue of the sample, with the target and the mean graph.
#'   `"adjacency"` shows the mean graph beside the nearest input graph, with the vertices grouped by
#'   the top eigenvectors. A consensus and its input share one order, with labels where they fit.
#'   Large graphs appear as densities on a grid.
#' @param parm The eigenvalues wanted, by number or name. By default, all.
#' @param level The confidence level.
#' @param replicates The number of bootstrap samples, for a median.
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
  used <- x$weights > 0
  say(
    paste0(
      "Fr\u00e9chet {x$centre} of {describe_sample(x$spectra[used])}",
      if (length(unique(x$weights[used])) > 1) ", under unequal sample weights"
    ),
    "Graph: {format_number(igraph::vcount(x$graph))} \\
     {if (igraph::is_named(x$graph)) 'named ' else ''}vertices, \\
     {format_number(igraph::ecount(x$graph))} \\
     {if (igraph::is_weighted(x$graph)) 'weighted ' else ''}edges",
    "Start: {describe_start(x)}",
    "Gap:   {format_number(x$gap, 2)} (standard error of the target: \\
     {format_number(x$standard_error, 2)})",
    if (sum(x$departures) > 0) {
      "To come within the standard error, it has {x$departures[['invented']]} edge{?s} that no \\
       graph has, and lacks {x$departures[['dropped']]} that all have."
    }
  )
  invisible(x)
}

describe_start <- function(fit) {
  if (fit$construction == "published") {
    return("the most central of five draws from the kernel, not refined")
  }
  weighted <- metric_of(fit$spectra)$weighted
  from <- switch(fit$start,
    consensus = if (weighted) "the average matrix" else "the consensus of the sample's edges",
    kernel = "a draw from the kernel",
    model = "a draw from the sample's summaries",
    sample = input_title(fit$spectra, fit$input)
  )
  paste(
    paste0(from, ", with"), format_percent(fit$changed), "of its",
    if (weighted) "weight" else "edges", "changed"
  )
}

input_title <- function(spectra, i) sub("^Graph", "input graph", graph_labels(spectra$graphs, i))

#' @export
as.igraph.frechet_mean <- function(x, ...) {
  check_no_dots(...)
  x$graph
}

#' @rdname frechet_mean-methods
#' @export
tidy.frechet_mean <- function(x, ...) {
  deviations <- sweep(as.matrix(x$spectra), 2, x$target)
  data.frame(
    eigenvalue = eigenvalue_index(metric_of(x$spectra)), target = x$target, graph = x$spectrum,
    sd = sqrt(colSums(x$weights * deviations^2)), row.names = NULL
  )
}

#' @rdname frechet_mean-methods
#' @export
glance.frechet_mean <- function(x, ...) {
  data.frame(
    nobs = sum(x$weights > 0), rank = rank_of(x$spectra), vertices = igraph::vcount(x$graph),
    edges = igraph::ecount(x$graph), gap = x$gap, std.error = x$standard_error,
    variance = x$variance, start = x$start
  )
}
