#' Cluster graphs, with a graph at each centre
#'
#' Runs [stats::kmeans()] on the spectra, and builds each centre as in [frechet_mean()].
#'
#' Given several numbers of clusters, it chooses by the gap statistic (Tibshirani, Walther and
#' Hastie 2001), which compares the spread within clusters with that of data that have none. It
#' takes the fewest clusters within one standard error of the best, or a single cluster if no other
#' number beats that by two. Numbers above half the graphs are not tried.
#'
#' Graphs that vary in size or density are mostly sorted by those, and the printout says when they
#' have been. `adjust = "size"` clusters each spectrum's deviation from what its size predicts,
#' rescaled so that large graphs do not deviate more than small ones. Sums of squares are then of
#' those deviations, while each centre is still the mean of its cluster's graphs.
#'
#' @inheritParams frechet_mean
#' @inheritParams frechet_test
#' @param centers The number of clusters, or several numbers to choose from, such as `1:6`.
#' @param nstart The number of random starts.
#' @param object A `frechet_kmeans`.
#' @param newdata A sample of graphs, or their spectra. `NULL` means the sample that was clustered.
#' @param ... Not used.
#' @returns A `frechet_kmeans` with the `cluster` of each graph, the `centers` as a list of igraph
#'   objects with the graph attribute `gap`, their `targets`, and the `size`, `withinss`,
#'   `tot.withinss`, `betweenss` and `totss` of [stats::kmeans()]. If the number was chosen,
#'   `choice` has each candidate's gap `statistic` and its `std.error`.
#'
#'   `predict()` gives the cluster with the nearest mean. `plot()` shows the graphs and centres on
#'   the first two principal axes, and `plot(type = "choice")` the gap statistic. `summary()` and
#'   `tidy()` give a row per cluster, and `glance()` one row. `augment()` gives a row per graph, or
#'   adds `.cluster` to its `data`.
#' @references Tibshirani, R., Walther, G. and Hastie, T. (2001). Estimating the number of clusters
#'   in a data set via the gap statistic. *Journal of the Royal Statistical Society B*.
#' @examples
#' graphs <- lapply(rep(c(0.1, 0.2, 0.3), each = 8), igraph::sample_gnp, n = 80)
#' fit <- frechet_kmeans(graphs, centers = 1:5, rank = 2)
#' fit
#' predict(fit, igraph::sample_gnp(80, 0.21))
#' plot(fit)
#' @export
frechet_kmeans <- function(x, centers, rank = NULL, nstart = 25,
                           construction = c("refined", "published"),
                           start = c("auto", "consensus", "kernel", "model", "sample"),
                           adjust = c("none", "size")) {
  construction <- check_choice(construction)
  start <- check_choice(start)
  adjust <- check_choice(adjust)
  check_number(nstart, 1, 1e5, whole = TRUE)
  check_numbers(centers, min = 1, whole = TRUE)
  if (anyDuplicated(centers)) abort("{.arg centers} must be different numbers of clusters.")
  x <- sized_sample(x)
  if (min(centers) > length(x)) abort("{.arg centers} must be at most the {length(x)} graph{?s}.")
  spectra <- spectra_of(x, rank)
  points <- cluster_points(spectra, adjust)
  found <- choose_clusters(points, sort(centers), nstart, solver_noise(as.matrix(spectra)))
  cluster <- stats::setNames(found$cluster, names(spectra))
  withinss <- within_squares(points, cluster)
  totss <- within_squares(points, rep(1, length(x)))
  structure(class = "frechet_kmeans", list(
    cluster = cluster,
    centers = group_mean_graphs(spectra, cluster, construction, start, arg = "centers"),
    targets = group_means(as.matrix(spectra), cluster), size = tabulate(cluster),
    withinss = withinss, tot.withinss = sum(withinss), betweenss = totss - sum(withinss),
    totss = totss, spectra = spectra, choice = found$choice, adjust = adjust,
    notes = if (adjust == "none") unequal_sizes_note(spectra, cluster, "clusters")
  ))
}

# Where graphs lie in the space in which the sample `like` is clustered.
cluster_points <- function(spectra, adjust, like = spectra) {
  if (identical(adjust, "size")) size_free_values(spectra, like) else as.matrix(spectra)
}

#' @rdname frechet_kmeans
#' @export
predict.frechet_kmeans <- function(object, newdata = NULL, ...) {
  check_no_dots(...)
  if (is.null(newdata)) {
    return(object$cluster)
  }
  spectra <- spectra_of(newdata, like = object$spectra)
  distances <- cross_distances(
    cluster_points(spectra, object$adjust, object$spectra),
    group_means(cluster_points(object$spectra, object$adjust), object$cluster)
  )
  stats::setNames(max.col(-distances, "first"), names(spectra))
}

#' @export
print.frechet_kmeans <- function(x, digits = 3, ...) {
  say("Fr\u00e9chet k-means of {describe_sample(x$spectra)}{describe_adjustment(x)}")
  if (!is.null(x$choice)) {
    say("The gap statistic chose {length(x$size)} cluster{?s}, among {toString(x$choice$centers)}.")
  }
  print(tidy(x), digits = digits, row.names = FALSE)
  if (length(x$size) > 1) {
    say("The clusters explain {format_percent(round(x$betweenss / x$totss, 3))} of the \\
         spectral variance{if (identical(x$adjust, 'size')) ' that size leaves' else ''}.")
  }
  print_notes(x)
}

#' @export
tidy.frechet_kmeans <- function(x, ...) {
  each <- function(f, ...) vapply(x$centers, function(graph) as.numeric(f(graph, ...)), 0)
  data.frame(
    cluster = seq_along(x$size), size = x$size, withinss = x$withinss,
    vertices = each(igraph::vcount), edges = each(igraph::ecount),
    gap = each(igraph::graph_attr, "gap")
  )
}

#' @export
summary.frechet_kmeans <- function(object, ...) {
  check_no_dots(...)
  cbind(tidy(object), object$targets)
}

#' @export
glance.frechet_kmeans <- function(x, ...) {
  data.frame(
    x[c("totss", "tot.withinss", "betweenss")], as.list(metric_parameters(x$spectra)),
    nobs = sum(x$size)
  )
}

#' @export
augment.frechet_kmeans <- function(x, data = NULL, ...) {
  augmented(x$spectra, data, .cluster = factor(x$cluster))
}
