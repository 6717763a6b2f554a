# Tests each of these global fits against the one before it.
anova_of_fits <- function(fits, replicates) {
  check_same_sample(fits)
  freedom <- vapply(fits, residual_df, 0)
  largest <- fits[[which.min(freedom)]]
  largest$cluster <- shared_cluster(fits)
  tests <- lapply(seq_along(fits)[-1], function(i) {
    pair <- c(i - 1, i)[order(-freedom[c(i - 1, i)])]
    small <- fits[[pair[1]]]$smoother$x
    large <- fits[[pair[2]]]$smoother$x
    if (!spans(qr(in_use(largest$smoother, large)), in_use(largest$smoother, small))) {
      abort("Fits {i - 1} and {i} are not nested: neither model holds all of the other.")
    }
    test_columns(largest, small, large, replicates, paste("the step to model", i))
  })
  steps <- test_rows(tests, largest)
  # As for lm(), a step to a smaller model is negative.
  steps[, 1:2] <- steps[, 1:2] * sign(-diff(freedom))
  table <- cbind(freedom, vapply(fits, residual_squares, 0), rbind(NA, steps))
  dimnames(table) <- list(seq_along(fits), c("Res.Df", "RSS", "Df", "Sum of Sq", "F", "Pr(>F)"))
  formulas <- vapply(fits, function(fit) deparse1(fit$formula), "")
  models <- paste0("Model ", seq_along(fits), ": ", formulas, collapse = "\n")
  new_anova(table, "Tests of nested fits", largest, replicates, tests, models)
}

check_same_sample <- function(fits) {
  first <- as.matrix(fits[[1]]$spectra)
  for (i in seq_along(fits)[-1]) {
    values <- as.matrix(fits[[i]]$spectra)
    if (!identical(dim(values), dim(first)) || any(abs(values - first) > 2 * solver_noise(first)) ||
      !identical(fits[[i]]$smoother$weights, fits[[1]]$smoother$weights)) {
      abort(c(
        "Fits 1 and {i} must have the same graphs, {.arg rank} and {.arg weights}.",
        i = "A missing covariate drops its graph, so give both fits the same {.arg subset}."
      ))
    }
  }
}

# The `cluster` of the fits that have one.
shared_cluster <- function(fits) {
  clustered <- Filter(function(fit) !is.null(fit$cluster), fits)
  labels <- lapply(clustered, function(fit) cluster_labels(fit$smoother, fit$cluster))
  if (length(unique(labels)) > 1) abort("The fits must have the same {.arg cluster}.")
  if (length(clustered) > 0) clustered[[1]]$cluster
}
