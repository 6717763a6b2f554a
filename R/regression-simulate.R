#' @rdname simulate.frechet_mean
#' @export
simulate.frechet_regression <- function(object, nsim = 1, seed = NULL, newdata = NULL, ...) {
  check_no_dots(...)
  check_number(nsim, 1, whole = TRUE)
  spectra <- object$spectra
  points <- design_points(object, newdata)
  check_simulation_memory(spectra, nsim * nrow(points))
  centres <- cbind(fitted_targets(object, points), fitted_features(object, points))
  unknown <- which(is.na(centres[, 1]))
  if (length(unknown) > 0) {
    abort("{.arg newdata} has a missing covariate, or too little data nearby, in \\
           {cli::qty(length(unknown))}row{?s} {unknown}.")
  }
  state <- local_simulation_seed(seed)
  residuals <- cbind(
    object$residuals, sample_features(spectra) - fitted_features(object, object$smoother$x)
  )
  draws <- lapply(seq_len(nrow(points)), function(i) {
    # The graphs that weigh most in a prediction also say how much graphs vary there.
    weights <- pmax(prediction_weights(object, points[i, , drop = FALSE]), 0)
    weights[is.na(residuals[, 1])] <- 0
    draws_around(centres[i, ], residuals, proportions(weights), nsim)
  })
  structure(simulated_graphs(spectra, draws, "auto"), seed = state)
}
