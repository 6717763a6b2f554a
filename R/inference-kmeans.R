#' Cluster graphs, with a graph at each centre
#'
#' Runs [stats::kmeans()] on the spectra, and builds each centre as in [frechet_mean()].
#'
#' @inheritParams frechet_mean
#' @param centers The number of clusters.
#' @param nstart The number of random starts.
#' @param object A `frechet_kmeans`.
#' @param newdata A sample of graphs, or their spectra. `NULL` means the sample that was clustered.
#' @param ... Not used.
#' @returns A `frechet_kmeans` with the `cluster` of each graph, the `centers` as a list of igraph
#'   objects with the graph attribute `gap`, their `targets`, and the `size`, `withinss`,
#'   `tot.withinss`, `betweenss` and `totss` of [stats::kmeans()].
#'
#'   `predict()` gives the cluster with the nearest target. `plot()` shows the graphs and centres on
#'   the first two principal axes of the spectra. `summary()` and `tidy()` give a row per cluster,
#'   `glance()` one row, and `augment()` a row per graph.
#' @examples
#' graphs <- lapply(rep(c(0.1, 0.2, 0.3), each = 5), igraph::sample_gnp, n = 80)
#' fit <- frechet_kmeans(graphs, centers = 3, rank = 2)
#' fit
#' predict(fit, igraph::sample_gnp(80, 0.21))
#' plot(fit)
#' @export
frechet_kmeans <- function(x, centers, rank = NULL, nstart = 25,
                           construction = c("refined", "published"),
                           start = c("auto", "kernel", "sample")) {
  construction <- check_choice(construction)
  start <- check_choice(start)
  check_number(nstart, 1, 1e5, whole = TRUE)
  x <- sized_sample(x)
  check_number(centers, 1, length(x), whole = TRUE)
  spectra <- spectra_of(x, rank)
  values <- as.matrix(spectra)
  cluster <- stats::setNames(best_clusters(values, centers, nstart), names(spectra))
  size <- tabulate(cluster)
  targets <- rowsum(values, cluster) / size
  withinss <- c(rowsum(rowSums((values - targets[cluster, ])^2), cluster))
  graphs <- group_mean_graphs(spectra, cluster, construction, start, arg = "centers")
  totss <- sum(distances_to(values, colMeans(values))^2)
  structure(class = "frechet_kmeans", list(
    cluster = cluster, centers = graphs, targets = targets, size = size,
    withinss = withinss, tot.withinss = sum(withinss), betweenss = totss - sum(withinss),
    totss = totss, spectra = spectra
  ))
}

# Clusters are numbered in the order of their first graphs.
best_clusters <- function(values, centers, nstart) {
  rounded <- round(values / (100 * solver_noise(values)))
  kinds <- data.table::frankv(as.data.frame(unname(rounded)), ties.method = "dense")
  if (centers > max(kinds)) {
    abort("{.arg centers} is {centers}, but {.arg x} has only {max(kinds)} distinct spectr{?um/a}.")
  }
  cluster <- if (centers == max(kinds)) {
    kinds
  } else {
    stats::kmeans(values, centers, iter.max = 100, nstart = nstart)$cluster
  }
  match(cluster, unique(cluster))
}

#' @rdname frechet_kmeans
#' @export
predict.frechet_kmeans <- function(object, newdata = NULL, ...) {
  check_no_dots(...)
  if (is.null(newdata)) {
    return(object$cluster)
  }
  spectra <- spectra_of(newdata, like = object$spectra)
  distances <- cross_distances(as.matrix(spectra), object$targets)
  stats::setNames(max.col(-distances, "first"), names(spectra))
}

#' @export
print.frechet_kmeans <- function(x, digits = 3, ...) {
  say("Fr\u00e9chet k-means of {describe_sample(x$spectra)}")
  print(tidy(x), digits = digits, row.names = FALSE)
  if (sqrt(x$totss) > solver_noise(x$targets)) {
    say("The clusters explain {format_percent(round(x$betweenss / x$totss, 3))} of the \\
         spectral variance.")
  }
  invisible(x)
}

#' @export
tidy.frechet_kmeans <- function(x, ...) {
  check_no_dots(...)
  each <- function(f, ...) vapply(x$centers, function(graph) as.numeric(f(graph, ...)), 0)
  data.frame(
    cluster = seq_along(x$size), size = x$size, withinss = x$withinss,
    vertices = each(igraph::vcount), edges = each(igraph::ecount),
    gap = each(igraph::graph_attr, "gap")
  )
}

#' @export
summary.frechet_kmeans <- function(object, ...) cbind(tidy(object, ...), object$targets)

#' @export
glance.frechet_kmeans <- function(x, ...) {
  check_no_dots(...)
  data.frame(
    x[c("totss", "tot.withinss", "betweenss")],
    rank = rank_of(x$spectra), nobs = sum(x$size)
  )
}

#' @export
augment.frechet_kmeans <- function(x, ...) {
  check_no_dots(...)
  cbind(as.data.frame(x$spectra), .cluster = factor(unname(x$cluster)))
}

#' @export
plot.frechet_kmeans <- function(x, ...) {
  check_no_dots(...)
  axes <- stats::prcomp(as.matrix(x$spectra), rank. = 2)
  flat <- ncol(axes$rotation) < 2
  points <- function(values, cluster) {
    scores <- if (flat) cbind(values[, 1], cluster) else stats::predict(axes, values)
    data.frame(x = scores[, 1], y = scores[, 2], cluster = factor(cluster), row.names = NULL)
  }
  shares <- format_percent(round(axes$sdev^2 / max(sum(axes$sdev^2), 1e-300), 3))
  titles <- if (flat) {
    c("Eigenvalue 1", "Cluster")
  } else {
    paste0("Principal axis ", 1:2, " (", shares[1:2], ")")
  }
  aesthetics <- ggplot2::aes(.data$x, .data$y, colour = .data$cluster, fill = .data$cluster)
  ggplot2::ggplot(points(as.matrix(x$spectra), x$cluster), aesthetics) +
    ggplot2::geom_point(alpha = point_opacity(sum(x$size))) +
    ggplot2::geom_point(
      data = points(x$targets, seq_along(x$size)), shape = 23, size = 4, colour = "black"
    ) +
    scale_groups("Cluster", length(x$size)) +
    (if (flat) ggplot2::scale_y_continuous(breaks = whole_breaks) else ggplot2::coord_equal()) +
    ggplot2::labs(x = titles[1], y = titles[2], caption = "Diamonds are the centres.")
}
