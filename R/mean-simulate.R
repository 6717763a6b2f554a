#' Draw graphs that vary as the sample does
#'
#' Draws targets with the mean and covariance of the sample's spectra, and builds a graph for each.
#' This is a random graph model centred on the mean, or on the median.
#'
#' Each target is the centre, plus 0.8 times the deviation of a random input spectrum from the mean,
#' plus 0.6 times a Gaussian deviation with the sample's covariance. The mixture keeps the targets
#' of a skewed sample among spectra that graphs can have. Refinement stops within 1% of the spread.
#'
#' @section These are not anonymised data:
#' If the mean started from an input graph (`object$start` is `"sample"`), **each simulated graph is
#' an input graph with some edges changed**. If it started from the kernel, the simulated graphs are
#' refined draws from kernels and hold no edge of any input, though their targets derive from the
#' input spectra.
#'
#' @param object The result of [frechet_mean()] or [frechet_median()].
#' @inheritParams sbm_kernel
#' @returns A list of igraph objects, each with the graph attribute `gap`.
#' @examples
#' graphs <- replicate(12, igraph::sample_gnp(100, runif(1, 0.1, 0.2)), simplify = FALSE)
#' simulate(frechet_mean(graphs, rank = 1), nsim = 3)
#' @export
simulate.frechet_mean <- function(object, nsim = 1, seed = NULL, ...) {
  check_no_dots(...)
  check_number(nsim, 1, whole = TRUE)
  spectra <- object$spectra
  size <- graph_bytes(igraph::vcount(object$graph), igraph::ecount(object$graph))
  check_memory(nsim * (size + 32 * length(spectra)), "nsim")
  local_simulation_seed(seed)
  centre <- centre_weights(as.matrix(spectra), object$weights, object$centre)
  goals <- weighted_goals(spectra, t(centre + random_deviations(object$weights, nsim)))
  if (object$start == "kernel") spectra$graphs <- NULL
  spread <- sqrt(object$variance)
  tolerance <- max(0.01 * spread * scale_factor(metric_of(spectra), igraph::vcount(object$graph)), 1e-4)
  built <- build_graphs(spectra, goals, "refined", object$start, tolerance, arg = "nsim")
  warn_of_gaps(built, spectra, goals, spread, error_name = "standard deviation")
  built_graph_list(built)
}

# Columns of weights that sum to zero, under which the spectra have their sample covariance.
random_deviations <- function(weights, nsim) {
  count <- length(weights)
  mixture <- 0.6 * sqrt(weights) * matrix(stats::rnorm(count * nsim), count)
  picked <- cbind(sample.int(count, nsim, replace = TRUE, prob = weights), seq_len(nsim))
  mixture[picked] <- mixture[picked] + 0.8
  bessel <- if (sum(weights > 0) > 1) 1 / sqrt(max(1 - sum(weights^2), 0.5)) else 0
  bessel * (mixture - outer(weights, colSums(mixture)))
}
