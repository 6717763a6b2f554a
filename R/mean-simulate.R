#' Draw graphs that vary as the sample does
#'
#' A random graph model centred on a mean, a median or a regression's prediction. It draws targets
#' with the covariance of the sample's spectra, or of the residuals, and builds a graph for each.
#' Vertex and edge counts, degrees, clustering, components and weights vary with the target as they
#' do in the sample.
#'
#' Each draw is the centre, plus 0.8 times the deviation of a random graph of the sample, plus 0.6
#' times a Gaussian deviation with the same covariance. The mixture keeps the targets of a skewed
#' sample among spectra that graphs can have. A regression takes each residual in proportion to its
#' graph's positive weight in the prediction, so the spread may differ between groups or along a
#' covariate. Refinement stops within 1% of the spread.
#'
#' Every graph starts from a kernel or a model (see [frechet_mean()]), and never from an input. So
#' it has no vertex names, and shares edges with an input only by chance. Its spectrum and
#' summaries still derive from those of the sample, which is no formal guarantee of privacy.
#'
#' @param object The result of [frechet_mean()], [frechet_median()] or [frechet_regression()].
#' @param newdata A data frame of covariates. `NULL` means those of the fit.
#' @inheritParams sbm_kernel
#' @returns A list of igraph objects, each with the graph attribute `gap`. A regression gives `nsim`
#'   for each row of `newdata`, row by row. The list has the attribute `"seed"` that
#'   [stats::simulate()] describes.
#' @examples
#' p <- runif(12, 0.1, 0.2)
#' graphs <- lapply(p, igraph::sample_gnp, n = 100)
#' simulate(frechet_mean(graphs, rank = 1), nsim = 3)
#' simulate(frechet_regression(graphs ~ p, rank = 1), nsim = 2, newdata = data.frame(p = 1:2 / 10))
#' @export
simulate.frechet_mean <- function(object, nsim = 1, seed = NULL, ...) {
  check_no_dots(...)
  check_number(nsim, 1, whole = TRUE)
  used <- object$weights > 0
  spectra <- object$spectra[used]
  weights <- object$weights[used]
  check_simulation_memory(spectra, nsim)
  state <- local_simulation_seed(seed)
  rows <- cbind(as.matrix(spectra), sample_features(spectra))
  centre <- colSums(centre_weights(as.matrix(spectra), weights, object$centre) * rows)
  draws <- draws_around(centre, sweep(rows, 2, colSums(weights * rows)), weights, nsim)
  start <- if (object$start %in% c("kernel", "model")) object$start else "auto"
  structure(simulated_graphs(spectra, list(draws), start), seed = state)
}

check_simulation_memory <- function(spectra, count) {
  each <- graph_bytes(mean(spectra$vertices), mean(spectra$edges)) + 32 * length(spectra)
  check_memory(count * each, "nsim")
}

# `nsim` rows that vary about `centre` as the rows of `deviations` do, and the variance of
# each column.
draws_around <- function(centre, deviations, weights, nsim) {
  deviations <- deviations[weights > 0, , drop = FALSE]
  weights <- weights[weights > 0]
  list(
    rows = sweep(crossprod(random_deviations(weights, nsim), deviations), 2, centre, "+"),
    variances = colSums(weights * deviations^2)
  )
}

# Each of `draws` comes from draws_around(), on the eigenvalues and then the features.
simulated_graphs <- function(spectra, draws, start) {
  values <- seq_len(ncol(spectra$values))
  rows <- do.call(rbind, lapply(draws, `[[`, "rows"))
  spreads <- unlist(
    lapply(draws, function(draw) rep(sqrt(sum(draw$variances[values])), nrow(draw$rows)))
  )
  goals <- new_goals(spectra, rows[, values, drop = FALSE], rows[, -values, drop = FALSE], spreads)
  goals$tolerances <- pmax(goals$tolerances, 0.01 * spreads)
  built_graph_list(spectra, goals, "refined", start, "nsim", error_name = "standard deviation")
}

# Columns of weights that sum to zero, under which the rows have their sample covariance.
random_deviations <- function(weights, nsim) {
  count <- length(weights)
  mixture <- 0.6 * sqrt(weights) * matrix(stats::rnorm(count * nsim), count)
  picked <- cbind(sample.int(count, nsim, replace = TRUE, prob = weights), seq_len(nsim))
  mixture[picked] <- mixture[picked] + 0.8
  bessel <- 1 / sqrt(max(1 - sum(weights^2), 0.5))
  bessel * (mixture - outer(weights, colSums(mixture)))
}
