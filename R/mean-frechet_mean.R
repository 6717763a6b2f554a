#' The Fréchet mean or median of a sample of graphs
#'
#' `frechet_mean()` finds a graph with the least mean squared spectral distance to the sample.
#' `frechet_median()` minimises the mean distance, which resists outliers. `frechet_variance()` is
#' the mean squared distance to the target.
#'
#' @section The gap:
#' The *target* is the weighted mean of the spectra, or their geometric median. The *gap* is the
#' distance from the spectrum of the graph returned to the target. No graph whatever can lower the
#' mean's objective by more than the square of the gap, or the median's by more than the gap. A gap
#' matters when it exceeds the target's standard error, and then raises a warning. If the spectra do
#' not vary, the limit is 1% of the target's length.
#'
#' Many graphs share a spectrum, and the result says nothing about any one vertex or edge. It has no
#' vertex names, even when it was refined from an input graph.
#'
#' @section Construction:
#' `"refined"` changes the edges of a start as [graph_from_spectrum()] describes. With
#' `start = "auto"` that is a draw from the fitted kernel when its sorted degrees are within 2% of
#' the sample's, or as near as those of the most typical input graph, and that graph otherwise.
#' Whatever the start, if the result is farther from the target than an input graph, that graph is
#' refined instead. To be sure that no input graph is used, pass `graph_spectra(x, keep = FALSE)`.
#'
#' `"published"` is Algorithm 2 of Ferguson and Meyer (2022): it fits equal blocks with no
#' finite-size correction, draws five graphs, and returns the one nearest to the others.
#'
#' @inheritParams graph_spectra
#' @param weights One weight per graph, not negative. `NULL` means equal weights.
#' @param construction `"refined"` or `"published"`.
#' @param start What to refine: a draw from the `"kernel"`, a graph of the `"sample"`, or whichever
#'   is more like the sample (`"auto"`).
#' @returns `frechet_variance()` gives a number. The others give a `frechet_mean`, with
#'   [methods][frechet_mean-methods] and these fields:
#'   * `graph`: a simple igraph object, which `as.igraph()` also returns.
#'   * `spectrum`, `target`, `gap`: its spectrum, the target, and the distance between them.
#'   * `variance`: the mean squared distance from the sample to the target.
#'   * `standard_error`: the root of the variance times the root sum of squared weights, which is
#'     the spread over \eqn{\sqrt{N}} for equal weights. For the median, the mean distance takes
#'     the place of the spread.
#'   * `kernel`: the [sbm_kernel()] fitted to the target.
#'   * `start`: `"kernel"` or `"sample"`. For the latter, `input` is the index of the graph and
#'     `changed` the number of edges added or removed, over its edge count.
#'   * `spectra`, `weights`: the sample.
#' @examples
#' kernel <- sbm_kernel(c(80, 80, 80), diag(c(0.3, 0.4, 0.5)) + 0.05)
#' graphs <- simulate(kernel, nsim = 20)
#' fit <- frechet_mean(graphs, rank = 3)
#' fit
#' frechet_median(c(graphs, list(igraph::make_full_graph(240))), rank = 3)
#' frechet_variance(graphs, rank = 3)
#' @export
frechet_mean <- function(x, rank = NULL, weights = NULL, construction = c("refined", "published"),
                         start = c("auto", "kernel", "sample")) {
  frechet_centre(x, rank, weights, check_choice(construction), check_choice(start), "mean")
}

#' @rdname frechet_mean
#' @export
frechet_median <- function(x, rank = NULL, weights = NULL, construction = c("refined", "published"),
                           start = c("auto", "kernel", "sample")) {
  frechet_centre(x, rank, weights, check_choice(construction), check_choice(start), "median")
}

#' @rdname frechet_mean
#' @export
frechet_variance <- function(x, rank = NULL, weights = NULL) {
  x <- sized_sample(x)
  weights <- unit_weights(weights, length(x))
  values <- as.matrix(spectra_of(x, rank))
  sum(weights * distances_to(values, colSums(weights * values))^2)
}

unit_weights <- function(weights, count) {
  weights <- weights %||% rep(1, count)
  check_weights(weights, count)
  proportions(as.numeric(weights) / max(weights))
}

frechet_centre <- function(x, rank, weights, construction, start, centre) {
  force(c(construction, start))
  x <- sized_sample(x)
  weights <- unit_weights(weights, length(x))
  spectra <- spectra_of(x, rank)
  values <- as.matrix(spectra)
  goals <- weighted_goals(spectra, t(centre_weights(values, weights, centre)))
  target <- goals$targets[1, ]
  distances <- distances_to(values, target)
  variance <- sum(weights * distances^2)
  error <- norm2(weights) * if (centre == "mean") sqrt(variance) else sum(weights * distances)
  tolerance <- min(1e-4, max(error * scale_factor(metric_of(spectra), goals$vertices) / 10, 1e-6))
  built <- build_graphs(spectra, goals, construction, start, tolerance, with_kernel = TRUE)
  warn_of_gaps(built, spectra, goals, error, construction)
  result <- c(built[[1]], list(
    start = if (is.na(built[[1]]$input)) "kernel" else "sample", target = target,
    variance = variance, standard_error = error, centre = centre, construction = construction,
    spectra = spectra, weights = weights
  ))
  structure(result, class = c(if (centre == "median") "frechet_median", "frechet_mean"))
}

# The weights under which the target is the weighted mean of the spectra.
centre_weights <- function(values, weights, centre) {
  if (centre == "mean") weights else cpp_median_weights(values, weights, local_control("Median"))
}

# The mean graph of each group. Groups are numbered from 1.
group_mean_graphs <- function(spectra, group, construction, start, arg) {
  size <- tabulate(group)
  goals <- new_goals(spectra, rowsum(sample_features(spectra), group) / size)
  squares <- c(rowsum(rowSums((as.matrix(spectra) - goals$targets[group, ])^2), group))
  built <- build_graphs(spectra, goals, construction, start, arg = arg)
  warn_of_gaps(built, spectra, goals, sqrt(squares) / size, construction)
  built_graph_list(built)
}
