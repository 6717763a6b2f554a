#' The Fréchet mean or median of a sample of graphs
#'
#' `frechet_mean()` finds a graph with the least mean squared spectral distance to the sample.
#' `frechet_median()` minimises the mean distance, which resists outliers. `frechet_variance()` is
#' the mean squared distance to the target.
#'
#' @section The gap:
#' The *target* is the weighted mean of the spectra, or their geometric median. The *gap* is the
#' distance from the spectrum of the graph returned to the target. No graph whatever can lower the
#' mean's objective by more than the square of the gap, or the median's by more than the gap.
#'
#' Refinement stops at about a thousandth of the target's standard error. A gap above the standard
#' error raises a warning, and so does one above 5% of the target's length, but none under 0.1% of
#' it. If the spectra do not vary, the limit is 1%. An edge count that is more than a quarter off
#' the sample's raises a warning too.
#'
#' @section Starts:
#' Many graphs share a spectrum, and the whole sample chooses among them through the `start`, which
#' is then refined as [graph_from_spectrum()] describes.
#'
#' * `"consensus"` is for graphs with shared vertices. They are matched by name, in any order, and
#'   some may be absent from some graphs; unnamed graphs of one size are matched by position. The
#'   result has every vertex of the sample, with its name. Within the target, it has the edges that
#'   are most frequent in the sample, and each edge has its `frequency` as an attribute. It adds no
#'   pair that no graph has, and drops none that all have, unless the gap would otherwise exceed
#'   the standard error. The printout then says so.
#' * `"kernel"` is a draw from the block model that [fit_kernel()] fits to the target.
#' * `"model"` is a draw with the sample's mean vertex count, sorted degrees, clustering and
#'   component sizes, which refinement keeps as far as the target allows. Its vertices have random
#'   places in one to three dimensions, and a share of its edges join near ones. It needs no input
#'   graph, and stands for no particular vertex or edge.
#' * `"sample"` is the most typical input graph, without its names.
#'
#' `"auto"` takes the consensus when names are shared and the graphs agree on their edges clearly
#' more than by chance. Otherwise it takes the kernel if that has the sample's degrees,
#' clustering and components, and the model if not. It takes an input graph only if that already
#' meets the target, as in a sample of one.
#'
#' As a last resort, an input graph is refined instead when the gap exceeds both that graph's and
#' 0.1% of the target's length. This never happens if you ask for a consensus or a model, or pass
#' `graph_spectra(x, keep = FALSE)`.
#'
#' @section Weighted graphs:
#' The mean of weighted graphs is a weighted graph with their mean edge count. A consensus starts
#' from the average matrix on the most frequent pairs, and `"auto"` also takes it when the weights
#' of the graphs are correlated. A model starts from the sample's sorted weights and strengths.
#' Newton's method then scales the weights, keeping their signs, until the gap is under 1e-7 of the
#' first eigenvalue or can fall no further. The kernel and the published construction are for
#' unweighted graphs.
#'
#' @inheritParams graph_spectra
#' @param weights One weight per graph, not negative. If both they and the graphs have names, they
#'   are matched by name. A graph of weight zero plays no part. `NULL` means equal weights.
#' @param construction `"refined"`, or `"published"` for Algorithm 2 of Ferguson and Meyer (2022),
#'   which fits equal blocks with no finite-size correction, draws five graphs, and returns the one
#'   nearest to the others.
#' @param start What to refine: `"auto"`, `"consensus"`, `"kernel"`, `"model"` or `"sample"`, as
#'   [frechet_mean()] describes.
#' @returns `frechet_variance()` gives a number. The others give a `frechet_mean`, with
#'   [methods][frechet_mean-methods] and these fields:
#'   * `graph`: a simple igraph object, which `as.igraph()` also returns.
#'   * `spectrum`, `target`, `gap`: its spectrum, the target, and the distance between them.
#'   * `variance`: the mean squared distance from the sample to the target.
#'   * `standard_error`: for the mean, the root of the variance times the root sum of squared
#'     weights, which is the spread over \eqn{\sqrt{N}} for equal weights. For the median it comes
#'     from the central 80% of a bootstrap.
#'   * `kernel`: the [sbm_kernel()] fitted to the target, or `NULL` for weighted graphs.
#'   * `start`: the start used, and `changed`: the edges added or removed, over its edge count, or
#'     the total change in the weights over their total size. For `"sample"`, `input` is the index
#'     of the graph.
#'   * `departures`: for a consensus, the number of edges `invented` that no graph has, and of pairs
#'     `dropped` that all have.
#'   * `spectra`, `weights`: the sample.
#' @examples
#' kernel <- sbm_kernel(c(80, 80, 80), diag(c(0.3, 0.4, 0.5)) + 0.05)
#' graphs <- simulate(kernel, nsim = 20)
#' frechet_mean(graphs, rank = 3)
#' frechet_median(c(graphs, list(igraph::make_full_graph(240))), rank = 3)
#' frechet_variance(graphs, rank = 3)
#'
#' # Ten noisy records of one club's friendships
#' club <- igraph::set_vertex_attr(igraph::make_graph("Zachary"), "name", value = paste0("m", 1:34))
#' records <- replicate(10, igraph::rewire(club, igraph::each_edge(0.1)), simplify = FALSE)
#' fit <- frechet_mean(records, rank = 2)
#' fit
#' head(igraph::as_data_frame(fit$graph))
#' @export
frechet_mean <- function(x, rank = NULL, weights = NULL, construction = c("refined", "published"),
                         start = c("auto", "consensus", "kernel", "model", "sample")) {
  frechet_centre(x, rank, weights, check_choice(construction), check_choice(start), "mean")
}

#' @rdname frechet_mean
#' @export
frechet_median <- function(x, rank = NULL, weights = NULL, construction = c("refined", "published"),
                           start = c("auto", "consensus", "kernel", "model", "sample")) {
  frechet_centre(x, rank, weights, check_choice(construction), check_choice(start), "median")
}

#' @rdname frechet_mean
#' @export
frechet_variance <- function(x, rank = NULL, weights = NULL) {
  sample <- weighted_sample(x, rank, weights)
  values <- as.matrix(sample$spectra)
  sum(sample$weights * distances_to(values, colSums(sample$weights * values))^2)
}

# The `spectra`, and `weights` that sum to one. A graph of weight zero has no say in the rank.
weighted_sample <- function(x, rank, weights) {
  x <- sized_sample(x)
  weights <- weights %||% rep(1, length(x))
  check_weights(weights, length(x))
  weights <- as.numeric(in_sample_order(weights, names(x)))
  if (is.null(rank) && any(weights == 0) && !inherits(x, "graph_spectra")) {
    rank <- rank_of(spectra_of(x, rows = weights > 0))
  }
  list(spectra = spectra_of(x, rank), weights = proportions(weights / max(weights)))
}

frechet_centre <- function(x, rank, weights, construction, start, centre) {
  force(c(construction, start))
  sample <- weighted_sample(x, rank, weights)
  spectra <- sample$spectra
  values <- as.matrix(spectra)
  shares <- centre_weights(values, sample$weights, centre)
  target <- colSums(shares * values)
  variance <- sum(sample$weights * distances_to(values, target)^2)
  error <- if (centre == "mean") {
    norm2(sample$weights) * sqrt(variance)
  } else {
    median_error(values, sample$weights)
  }
  goals <- weighted_goals(spectra, t(shares), error)
  delayedAssign("kernels", if (!goals$metric$weighted) goal_kernels(goals, construction))
  built <- build_graphs(spectra, goals, construction, start, kernels = kernels)
  warn_of_shortfalls(built, goals, construction)
  result <- c(built[[1]], sample, list(
    kernel = kernels[[1]], target = target, variance = variance, standard_error = error,
    centre = centre, construction = construction
  ))
  structure(result, class = c(if (centre == "median") "frechet_median", "frechet_mean"))
}

# The weights under which the target is the weighted mean of the spectra.
centre_weights <- function(values, weights, centre) {
  used <- weights > 0
  if (centre == "median") {
    control <- local_control("Median")
    weights[used] <- cpp_median_weights(values[used, , drop = FALSE], weights[used], control)
  }
  weights
}

# The mean graph of each group. Groups are numbered from 1.
group_mean_graphs <- function(spectra, group, construction, start, arg) {
  size <- tabulate(group)
  values <- as.matrix(spectra)
  targets <- rowsum(values, group) / size
  squares <- c(rowsum(rowSums((values - targets[group, ])^2), group))
  goals <- new_goals(
    spectra, targets, rowsum(sample_features(spectra), group) / size, sqrt(squares) / size,
    function(i) (group == i) / size[i]
  )
  built_graph_list(spectra, goals, construction, start, arg)
}
