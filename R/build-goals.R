# A goal is what a statistic asks of a graph: a target, with the size and traits that go with it.

# All but the target of a goal is a weighted mean of these rows.
sample_features <- function(spectra) {
  unname(cbind(spectra$vertices, spectra$edges, spectra$degrees, spectra$traits))
}

# One goal for each row of `targets` and of `features`, with the standard `errors` of the targets.
# `sample_weights(i)` gives the weight of each graph in goal i, unless no input may be used.
#
# Negative weights can give values that no graph has, so counts are brought into range, and `aims`
# holds the descending vectors nearest to the targets.
new_goals <- function(spectra, targets, features, errors = NA, sample_weights = NULL) {
  metric <- metric_of(spectra)
  vertices <- pmax(round(features[, 1]), ncol(targets))
  if (!all(abs(c(vertices, if (!metric$weighted) targets)) <= max_vertices)) {
    abort("A target lies beyond any graph of {format_number(max_vertices)} vertices, the limit.")
  }
  aims <- targets
  for (i in which(apply(-targets, 1, is.unsorted))) aims[i, ] <- -stats::isoreg(-targets[i, ])$yf
  profile <- 2 + seq_len(ncol(spectra$degrees) %||% 0)
  errors <- rep_len(errors, nrow(targets))
  list(
    metric = metric, targets = targets, aims = aims, vertices = vertices,
    edges = pmax(pmin(features[, 2], most_edges(metric, aims[, 1], vertices)), 0),
    degrees = pmax(features[, profile, drop = FALSE], 0),
    traits = features[, -c(1, 2, profile), drop = FALSE], errors = errors,
    tolerances = gap_tolerances(metric, targets, errors), sample_weights = sample_weights
  )
}

# `weights` has a row per goal and a column per graph.
weighted_goals <- function(spectra, weights, errors = NA) {
  used <- colSums(weights != 0) > 0
  mean_of <- function(rows) weights[, used, drop = FALSE] %*% rows[used, , drop = FALSE]
  new_goals(
    spectra, mean_of(as.matrix(spectra)), mean_of(sample_features(spectra)), errors,
    function(i) weights[i, ]
  )
}

target_lengths <- function(targets) sqrt(rowSums(targets^2))

# Digits past a thousandth of the standard error mean nothing. Weights can be exact at little cost.
gap_tolerances <- function(metric, targets, errors) {
  lengths <- target_lengths(targets)
  if (metric$weighted) {
    return(apply(targets, 1, solver_noise))
  }
  pmin(pmax(errors / 1000, 2e-6 * lengths, na.rm = TRUE), 2e-4 * lengths) + solver_noise(targets)
}

# Goal `i` as the core takes it, which is never scaled, for a start with this many vertices.
core_goal <- function(goals, i, vertices) {
  scale <- scale_factor(goals$metric, vertices)
  list(
    target = scale * goals$aims[i, ], lowest = goals$metric$lowest,
    tolerance = scale * goals$tolerances[i], weighted = goals$metric$weighted,
    standard_error = scale * max(goals$errors[i], gap_limits(goals, i)$limit, na.rm = TRUE),
    vertices = vertices, edges = goals$edges[i], degrees = goals$degrees[i, ],
    traits = goals$traits[i, ]
  )
}
