# What `columns` add to the `others` for the graphs of `fit`: their `df`, sum of `squares` and `p`,
# and a `note` on what could not be tested, which calls them by this `label`.
test_columns <- function(fit, others, columns, replicates, label) {
  design <- in_use(fit$smoother, cbind(others, columns))
  weights <- in_use(fit$smoother, fit$smoother$weights)
  root <- sqrt(weights / mean(weights))
  # qr() keeps the order of the columns, apart from moving aliased ones to the end.
  decomposition <- qr(root * design)
  kept <- seq_len(decomposition$rank)
  order <- decomposition$pivot[kept]
  added <- order > ncol(others)
  if (!any(added)) {
    return(list(df = 0, squares = 0, p = NA))
  }
  basis <- qr.Q(decomposition)[, kept, drop = FALSE]
  values <- root * in_use(fit$smoother, as.matrix(fit$spectra))
  effects <- crossprod(basis[, added, drop = FALSE], values)
  effects[abs(effects) < solver_noise(values) / 100] <- 0
  test <- list(df = sum(added), squares = mean(weights) * sum(effects^2), p = NA)
  noted <- function(test, text) c(test, note = paste0("Note: ", label, " ", text, "."))
  if (is_design(replicates) && !design_moves(replicates, design, order[added])) {
    return(noted(test, "cannot be tested, since no permutation of this design changes it"))
  }
  labels <- if (!is_design(replicates)) cluster_labels(fit$smoother, fit$cluster)
  control <- local_control("Resampling", replicates$count * if (is.null(labels)) 1 else 2)
  result <- cpp_test_term(values, basis, test$df, as.integer(labels), replicates, control)
  test$p <- nan_to_na(result$p)
  alone <- paste("on a single", sampling_unit(fit))
  if (result$directions == 0) {
    noted(test, paste("cannot be tested, since each of its contrasts rests", alone))
  } else if (result$directions < test$df) {
    noted(test, paste("is tested on", result$directions, "Df, since the others rest", alone))
  } else {
    test
  }
}

is_design <- function(replicates) length(replicates$design) > 0

# Whether any permutation takes the `tested` columns out of the span of the `model`.
design_moves <- function(replicates, model, tested) {
  decomposition <- qr(model)
  moves <- function(i) !spans(decomposition, model[replicates$design[i, ], tested, drop = FALSE])
  !is.na(Position(moves, seq_len(replicates$count)))
}

# The tolerance is that of qr().
spans <- function(decomposition, columns) {
  all(colSums(qr.resid(decomposition, columns)^2) <= 1e-14 * colSums(columns^2))
}
