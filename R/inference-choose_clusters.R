# The `cluster` of each row of `points`, at the best of the ascending numbers `centers`, and the
# `choice` among those. Points closer than `noise` are the same.
choose_clusters <- function(points, centers, nstart, noise) {
  # kmeans() takes 1e30 for infinity, so the unit of the weights must go.
  points <- unname(points) / (100 * noise)
  kinds <- data.table::frankv(as.data.frame(round(points)), ties.method = "dense")
  if (centers[1] > max(kinds)) {
    abort("{.arg centers} is {centers[1]}, but {.arg x} has only {max(kinds)} distinct \\
           spectr{?um/a}.")
  }
  # Clusters of one or two points are tight by chance alone.
  centers <- centers[centers <= max(centers[1], min(max(kinds), nrow(points) / 2))]
  clusters <- lapply(centers, function(k) {
    cluster <- if (k == max(kinds)) kinds else kmeans_clusters(points, k, nstart)
    match(cluster, unique(cluster))
  })
  if (length(centers) == 1) {
    return(list(cluster = clusters[[1]]))
  }
  choice <- gap_statistic(points, clusters)
  best <- cluster::maxSE(choice$statistic, choice$std.error, "globalSEmax")
  # The best of several candidates beats one cluster by one standard error too often by chance.
  lead <- (choice$statistic - choice$statistic[1]) / choice$std.error
  if (centers[1] == 1 && max(lead) < 2) best <- 1
  list(cluster = clusters[[best]], choice = choice)
}

kmeans_clusters <- function(points, centers, nstart) {
  if (centers == 1) {
    return(rep(1L, nrow(points)))
  }
  # A start that stops early warns, but it is still a partition, and the best start is kept.
  suppressWarnings(stats::kmeans(points, centers, iter.max = 100, nstart = nstart))$cluster
}

within_squares <- function(points, cluster) {
  c(rowsum(rowSums((points - group_means(points, cluster)[cluster, , drop = FALSE])^2), cluster))
}

# Tibshirani, Walther and Hastie (2001), with reference points that fill a box on the principal
# axes. cluster::clusGap() would take time quadratic in the points.
gap_statistic <- function(points, clusters) {
  # The references vary less in a larger sample, so fewer serve.
  references <- min(max(round(5000 / nrow(points)), 10), 50)
  reference_starts <- 5
  centers <- vapply(clusters, max, 1L)
  log_within <- function(points, cluster) log(sum(within_squares(points, cluster)) + 1)
  sides <- apply(stats::prcomp(points)$x, 2, function(scores) diff(range(scores)))
  expected <- replicate(references, {
    box <- t(matrix(stats::runif(length(sides) * nrow(points)), length(sides)) * sides)
    vapply(centers, function(k) log_within(box, kmeans_clusters(box, k, reference_starts)), 0)
  })
  data.frame(
    centers,
    statistic = rowMeans(expected) - vapply(clusters, log_within, 0, points = points),
    std.error = apply(expected, 1, stats::sd) * sqrt(1 + 1 / references)
  )
}
