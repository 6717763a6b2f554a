# A goal is what a statistic asks of a graph: a target, with the size and degrees that go with it.

# Each goal is a weighted mean of these rows.
sample_features <- function(spectra) {
  cbind(as.matrix(spectra), spectra$vertices, spectra$edges, spectra$degrees)
}

# One goal per row of `features`. Negative weights can give values that no graph has, so counts are
# brought into range, and `aims` holds the descending vectors nearest to the targets.
new_goals <- function(spectra, features) {
  rank <- rank_of(spectra)
  targets <- features[, seq_len(rank), drop = FALSE]
  vertices <- pmax(round(features[, rank + 1]), rank)
  if (!all(abs(c(targets, vertices)) <= max_vertices)) {
    abort("A target lies beyond any graph of {format_number(max_vertices)} vertices, the limit.")
  }
  aims <- targets
  for (i in which(apply(-targets, 1, is.unsorted))) aims[i, ] <- -stats::isoreg(-targets[i, ])$yf
  # No graph has a mean degree above its largest eigenvalue.
  degree <- pmin(aims[, 1] * scale_factor(metric_of(spectra), vertices), vertices - 1)
  list(
    targets = targets, aims = aims, vertices = vertices,
    edges = pmax(pmin(features[, rank + 2], vertices * degree / 2), 0),
    degrees = pmax(features[, -seq_len(rank + 2), drop = FALSE], 0)
  )
}

# `weights` has a row per goal and a column per graph.
weighted_goals <- function(spectra, weights) {
  new_goals(spectra, weights %*% sample_features(spectra))
}

# The fit's cost grows as the fourth power of the blocks, and refinement does not need them all.
max_start_blocks <- 50

goal_kernels <- function(spectra, goals, construction) {
  aims <- goals$aims[, seq_len(min(rank_of(spectra), max_start_blocks)), drop = FALSE]
  refined <- construction == "refined"
  fit_kernels(
    aims * scale_factor(metric_of(spectra), goals$vertices), goals$vertices, goals$edges,
    correct = refined, resize = refined
  )
}

# The input graph that is nearest to goal `i` in spectrum, size and degrees together.
most_typical_input <- function(spectra, goals, i) {
  relative <- function(difference, size) difference / max(size, 1e-12)
  target <- goals$aims[i, ]
  degrees <- goals$degrees[i, ]
  which.min(
    relative(distances_to(as.matrix(spectra), target), norm2(target)) +
      relative(abs(spectra$vertices - goals$vertices[i]), goals$vertices[i]) +
      relative(abs(spectra$edges - goals$edges[i]), max(goals$edges[i], 1)) +
      relative(colMeans(abs(t(spectra$degrees) - degrees)), max(mean(degrees), 1))
  )
}
