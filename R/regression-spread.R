# How far a new graph's eigenvalues lie from their targets, which may depend on the covariates.

# The `variance` of each eigenvalue at these design points, and its `df`.
graph_variance <- function(fit, points) {
  others <- left_out(fit)
  seen <- rowSums(others$blind) == 0
  variance <- df <- matrix(NA_real_, nrow(points), ncol(fit$residuals))
  if (sum(seen) < 2) {
    return(list(variance = variance, df = df))
  }
  among_seen <- function(x) in_use(fit$smoother, x)[seen, , drop = FALSE]
  errors <- others$residuals[seen, , drop = FALSE]
  # A residual is too small by the factor that its left-out error is too large.
  squares <- abs(among_seen(fit$residuals) * errors)
  basis <- spread_basis(among_seen(fit$smoother$x), points, fit$assign[fit$smoother$kept])
  cluster <- cluster_labels(fit$smoother, fit$cluster)[seen]
  for (j in seq_len(ncol(squares))) {
    model <- variance_model(squares[, j], basis, design_effect(errors[, j], cluster))
    variance[, j] <- model$variance
    df[, j] <- pmax(pmin(model$df, nobs(fit) - length(fit$smoother$kept)), 1)
  }
  list(variance = variance, df = df)
}

# Polynomials in the ranks of each column of `x`: centred and orthonormal at the `sample`, and the
# same functions at the `points`. Each keeps the `term` of its column.
spread_basis <- function(x, points, term) {
  distinct <- lapply(seq_len(ncol(x)), function(j) sort(unique(x[, j])))
  # About six graphs for each slope, and ever more for each further bend.
  degree <- min(max(floor(sqrt(nrow(x) / 6 / sum(lengths(distinct) > 2))), 1), 6)
  powers <- lapply(seq_len(ncol(x)), function(j) {
    levels <- distinct[[j]]
    if (length(levels) > 1) {
      ranks <- seq(-1, 1, length.out = length(levels))
      ranks <- stats::approx(levels, ranks, c(x[, j], points[, j]), rule = 2)$y
      outer(ranks, seq_len(min(degree, length(levels) - 1)), "^")
    }
  })
  columns <- do.call(cbind, c(list(rep(1, nrow(x) + nrow(points))), powers))
  sample <- seq_len(nrow(x))
  decomposition <- qr(columns[sample, , drop = FALSE])
  kept <- seq_len(decomposition$rank)
  inverse <- backsolve(qr.R(decomposition), diag(length(kept)), length(kept))
  basis <- columns[, decomposition$pivot[kept], drop = FALSE] %*% inverse[, -1, drop = FALSE]
  term <- c(0, rep(term, lengths(powers) / nrow(columns)))
  list(
    sample = basis[sample, , drop = FALSE], points = basis[-sample, , drop = FALSE],
    term = term[decomposition$pivot[kept][-1]]
  )
}

# How many squared errors tell as much as one independent one, given their correlation in clusters.
design_effect <- function(errors, cluster) {
  pairs <- sum(as.numeric(tabulate(cluster + 1))^2) - length(errors)
  if (pairs == 0 || all(errors == 0)) {
    return(1)
  }
  correlation <- (sum(rowsum(errors, cluster)^2) - sum(errors^2)) / pairs / mean(errors^2)
  1 + pairs / length(errors) * min(correlation^2, 1)
}

# A gamma regression of the `squares` with a log link, and for each term a ridge that empirical
# Bayes chooses.
variance_model <- function(squares, basis, design_effect) {
  scale <- mean(squares)
  # The floor keeps the logarithm finite where the graphs do not vary at all.
  squares <- if (scale > 0) pmax(squares / scale, 1e-8) else squares + 1
  # Relative to its mean, a squared normal error has variance 2.
  together <- outer(basis$term, basis$term, "==")
  by_chance <- 2 * rowSums(together) * design_effect
  level <- 0
  slopes <- numeric(ncol(basis$sample))
  # Fisher scoring, in half steps and never far, since it overshoots on a large square.
  for (iteration in 1:200) {
    misfit <- squares / exp(level + c(basis$sample %*% slopes)) - 1
    unshrunk <- slopes + c(crossprod(basis$sample, misfit))
    trust <- pmax(1 - by_chance / c(together %*% unshrunk^2), 0)
    step <- trust * unshrunk - slopes
    reach <- max(abs(mean(misfit) + basis$sample %*% step))
    if (reach < 1e-3) break
    level <- level + mean(misfit) / max(2, reach)
    slopes <- slopes + step / max(2, reach)
  }
  leverage <- 1 / length(squares) + c(basis$points^2 %*% trust)
  list(
    variance = scale * exp(level + c(basis$points %*% slopes)),
    df = 1 / (leverage * design_effect) - 1
  )
}
