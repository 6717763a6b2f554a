#' Choose how many eigenvalues to compare
#'
#' Counts the eigenvalues that stand clear of the bulk, by Algorithm 1 of Ferguson and Meyer (2022).
#'
#' Let \eqn{l_1 \ge l_2 \ge \dots} be the sample's mean eigenvalues and \eqn{n} its median vertex
#' count. The rule stops at the first \eqn{c \ge 0} for which \eqn{l_{c+2}}, \eqn{l_{c+3}} and
#' \eqn{l_{c+4}} each lie within one standard deviation of the expected three largest of
#' \eqn{n - c - 1} draws from a semicircle law of radius \eqn{l_{c+1}}. It also stops where
#' \eqn{l_{c+1}} is not positive. The rank is \eqn{\max(c, 1)}.
#'
#' Equal communities give a cluster of equal eigenvalues, which that rule takes for the bulk. So the
#' bulk may not start above 1.25 times its expected edge, which is
#' \eqn{2 \sqrt{(1 - \rho) \sum d^2 / \sum d}} for degrees \eqn{d} and density \eqn{\rho}. With
#' weights, each row's sum of squared weights takes the place of its degree, so the rank does not
#' depend on their unit.
#'
#' The bulk of a real graph is often no semicircle, and the rule may then run on to `max_rank`. With
#' one to three graphs it tends to overshoot by a few. Any rank defines a valid distance.
#'
#' @inheritParams graph_spectra
#' @param max_rank The largest rank to return. A message says when the rule reaches it.
#' @returns An integer.
#' @examples
#' kernel <- sbm_kernel(c(100, 100, 100), diag(c(0.3, 0.4, 0.5)) + 0.05)
#' choose_rank(simulate(kernel, 20, seed = 1))
#' @export
choose_rank <- function(x, max_rank = 30) {
  check_number(max_rank, 1, max_rank_limit, whole = TRUE)
  if (inherits(x, "graph_spectra")) {
    x <- spectra_of(x)
    rank <- semicircle_rank(x, max_rank)
    if (is.null(rank) && is.null(x$graphs)) {
      inform("The rule needs more eigenvalues than the {rank_of(x)} that {.arg x} holds.")
      rank <- as.integer(min(rank_of(x), max_rank))
    }
    return(rank %||% choose_rank(x$graphs, max_rank))
  }
  graphs <- as_sample(x)
  rank_of(compute_spectra(graphs, graph_labels(graphs), new_metric(), max_rank = max_rank))
}

# NULL if the rule needs more eigenvalues than the spectra hold.
semicircle_rank <- function(spectra, max_rank) {
  largest <- max(spectra$vertices - metric_of(spectra)$lowest, 1)
  values <- with_fewer_values(spectra, min(rank_of(spectra), largest), 0)$values
  # A padded graph's negative values stand wherever the padding ends.
  values[values < 0 & spectra$vertices < largest] <- 0
  means <- colMeans(values)
  limits <- c(solver_noise(means), 1.25 * mean(bulk_edges(spectra)))
  for (outliers in seq(0, min(max_rank, largest - 1))) {
    if (min(outliers + 4, largest) > length(means)) {
      return(NULL)
    }
    draws <- stats::median(spectra$vertices) - outliers - 1
    if (starts_bulk(means[outliers + 1:4], draws, limits)) {
      return(as.integer(max(outliers, 1)))
    }
  }
  if (max_rank < largest) {
    inform(c(
      "The eigenvalues do not reach a semicircle bulk by rank {max_rank}, so the rule stops there.",
      i = "Any {.arg rank} defines a valid distance, and a lower one is faster."
    ))
  }
  as.integer(min(max_rank, largest))
}

# Where the degrees are not known, they are taken to be equal.
bulk_edges <- function(spectra) {
  degree <- 2 * spectra$edges / pmax(spectra$vertices, 1)
  equal <- 2 * sqrt(degree * pmax(1 - degree / pmax(spectra$vertices - 1, 1), 0))
  known <- spectra$traits[, "bulk_edge"] %||% equal
  ifelse(is.na(known), equal, known)
}

# Under the first of `limits` a value is zero, and above the second it is an outlier.
starts_bulk <- function(means, draws, limits) {
  if (means[1] <= limits[1] || means[1] > limits[2] || anyNA(means) || draws < 3) {
    return(means[1] <= limits[1])
  }
  expected <- semicircle_order_statistics(draws)
  all(abs(means[-1] / means[1] - expected["mean", ]) <= expected["sd", ])
}

# The mean and deviation of the three largest of `draws` from the semicircle law of radius 1. The
# share of the law above cos(angle) has a beta distribution at each of them.
semicircle_order_statistics <- function(draws) {
  angle <- stats::ppoints(200, a = 0.5) * min(pi, (250 / draws)^(1 / 3))
  above <- (angle - sin(angle) * cos(angle)) / pi
  vapply(1:3, function(j) {
    density <- stats::dbeta(above, j, draws + 1 - j) * sin(angle)^2
    mean <- stats::weighted.mean(cos(angle), density)
    c(mean = mean, sd = sqrt(stats::weighted.mean((cos(angle) - mean)^2, density)))
  }, c(mean = 0, sd = 0))
}
