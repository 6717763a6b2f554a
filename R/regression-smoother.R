# A smoother is the `x`, `weights` and `bandwidth` of its C++ class, and the `kept` design columns.
new_smoother <- function(model, kept) {
  list(
    x = model$design[, kept, drop = FALSE], kept = kept, bandwidth = numeric(),
    weights = as.numeric(model$weights %||% rep(1, nrow(model$design)))
  )
}

global_smoother <- function(model) {
  decomposition <- qr(model$design * sqrt(model$weights %||% 1))
  if (decomposition$rank == 0) abort("{.arg formula} must have an intercept or a covariate.")
  new_smoother(model, sort(decomposition$pivot[seq_len(decomposition$rank)]))
}

local_smoother <- function(model, bandwidth) {
  kept <- which(attr(model$design, "assign") > 0)
  if (length(kept) == 0 || length(attr(model$design, "contrasts")) > 0) {
    abort("With {.code method = \"local\"}, {.arg formula} needs covariates, all of them numeric.")
  }
  smoother <- new_smoother(model, kept)
  x <- in_use(smoother, smoother$x)
  if (qr(scale(x, scale = FALSE))$rank < ncol(x) || nrow(x) < ncol(x) + 3) {
    abort("A local fit needs covariates in {.arg formula} that are neither constant nor \\
           collinear, and at least {ncol(x) + 3} graphs.")
  }
  if (!is.null(bandwidth)) {
    check_numbers(bandwidth, c(1, ncol(x)), min = 0)
    if (ncol(x) > 1 && !is.null(names(bandwidth))) bandwidth <- bandwidth[colnames(x)]
    if (!isTRUE(all(bandwidth > 0))) {
      abort("{.arg bandwidth} must be positive, and any names must be {.val {colnames(x)}}.")
    }
    smoother$bandwidth <- stats::setNames(rep_len(as.numeric(bandwidth), ncol(x)), colnames(x))
  }
  smoother
}

# The rows or elements of `x` for the graphs of positive weight. The others play no part.
in_use <- function(smoother, x) {
  used <- smoother$weights > 0
  if (all(used)) x else if (is.matrix(x)) x[used, , drop = FALSE] else x[used]
}

core_smoother <- function(smoother) {
  c(lapply(smoother[c("x", "weights")], in_use, smoother = smoother), smoother["bandwidth"])
}

# For each graph in use, its cluster or itself, numbered from 0 in order of first appearance.
cluster_labels <- function(smoother, cluster) {
  cluster <- in_use(smoother, cluster %||% seq_along(smoother$weights))
  match(cluster, unique(cluster)) - 1L
}

# The `common` bandwidths, and a row of its `own` for each column of `values`.
best_bandwidths <- function(smoother, values, cluster) {
  core <- core_smoother(smoother)
  # With tied covariates, a narrower kernel would fit the ties and nothing between them.
  least <- apply(core$x, 2, function(x) 0.6 * stats::median(diff(sort(unique(x)))))
  best <- cpp_cross_validate(
    core$x, core$weights, in_use(smoother, values), cluster_labels(smoother, cluster), least,
    local_control("Choosing the bandwidth")
  )
  dimnames(best) <- list(c(colnames(values), ""), colnames(core$x))
  list(
    common = stats::setNames(best[nrow(best), ], colnames(best)),
    own = best[-nrow(best), , drop = FALSE]
  )
}

nan_to_na <- function(x) if (anyNA(x)) replace(x, is.na(x), NA) else x

smooth <- function(smoother, points, y) {
  control <- local_control("Smoothing")
  nan_to_na(cpp_predict(core_smoother(smoother), points, in_use(smoother, y), control))
}

# The weight of each graph (a column) in the prediction at each point (a row).
smoother_weights <- function(fit, points) {
  used <- fit$smoother$weights > 0
  control <- local_control("Smoothing")
  weights <- matrix(0, nrow(points), length(used))
  weights[, used] <- cpp_smoother_weights(core_smoother(fit$smoother), points, sum(used), control)
  nan_to_na(weights)
}

# `compute(smoother, y)` gives a list of matrices for some columns `y` of the spectra, and the
# first is NA where there is too little data. Each eigenvalue gets its own bandwidth's entries where
# both that and the common one have enough, and otherwise the common one's.
at_own_bandwidths <- function(fit, compute) {
  values <- as.matrix(fit$spectra)
  results <- compute(fit$smoother, values)
  own <- fit$own_bandwidths
  for (row in which(!duplicated(own))) {
    bandwidth <- own[row, ]
    if (all(bandwidth == fit$smoother$bandwidth)) next
    columns <- which(colSums(t(own) != bandwidth) == 0)
    smoother <- replace(fit$smoother, "bandwidth", list(bandwidth))
    better <- compute(smoother, values[, columns, drop = FALSE])
    known <- !is.na(better[[1]] + results[[1]][, columns])
    for (i in seq_along(results)) results[[i]][, columns][known] <- better[[i]][known]
  }
  results
}

fitted_targets <- function(fit, points) {
  targets <- at_own_bandwidths(fit, function(smoother, y) list(smooth(smoother, points, y)))[[1]]
  `dimnames<-`(targets, list(rownames(points), eigenvalue_names(metric_of(fit$spectra))))
}
