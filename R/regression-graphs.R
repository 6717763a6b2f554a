predicted_objects <- function(fit, points, type, construction, start) {
  features <- sample_features(fit$spectra)
  # Without an intercept the weights need not sum to one, and the counts must not shrink with them.
  base <- replace(colMeans(features), seq_len(rank_of(fit$spectra)), 0)
  predicted <- smooth(fit$smoother, points, sweep(features, 2, base))
  goals <- new_goals(fit$spectra, sweep(predicted, 2, base, "+"))
  if (type == "kernel") {
    return(goal_kernels(fit$spectra, goals, construction))
  }
  built <- build_graphs(fit$spectra, goals, construction, start, arg = "newdata")
  errors <- sqrt(rowSums(uncertainty(fit, points)$errors^2))
  warn_of_gaps(built, fit$spectra, goals, errors, construction, strict = TRUE)
  built_graph_list(built)
}
