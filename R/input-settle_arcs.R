# Applies `threshold`, `density` and `symmetrize`, or says which of them a graph needs.

# Weights this close, relative to their size, differ by rounding alone.
rounding_noise <- 1e-6

settle_arcs <- function(arcs, label, rules) {
  is_loop <- arcs$ends[, 1] == arcs$ends[, 2]
  weights <- checked_weights(arcs$weights, is_loop, label, rules)
  pairs <- cpp_merge_arcs(arcs, weights)
  listed <- length(is_loop) - sum(is_loop)
  repeats <- listed - if (arcs$directed) pairs$arcs else length(pairs$stronger)
  keep <- if (arcs$directed) {
    kept_in_both_directions(pairs, arcs$vertices, label, rules)
  } else {
    kept_pairs(pairs$stronger, arcs$vertices, label, rules)
  }
  ends <- if (all(keep)) pairs$ends else pairs$ends[keep, , drop = FALSE]
  list(ends = ends, dropped = c(sum(is_loop), repeats))
}

# No weights at all stand for weights of one, and minus infinity for an arc that is not there.
checked_weights <- function(weights, is_loop, label, rules) {
  if (is.null(weights)) {
    if (isTRUE(rules$threshold > 1) && !all(is_loop)) {
      abort("{label} has no edge weights, so {.arg threshold} would drop every edge.")
    }
    return(numeric())
  }
  if (!is.numeric(weights) && !is.logical(weights)) {
    abort("{label} has weights that are not numbers.")
  }
  weights[is_loop] <- 1
  if (!all(is.finite(weights))) {
    abort(c(
      "{label} has missing or infinite weights.",
      i = "Replace each with a number, or with 0 in a matrix for no edge."
    ))
  }
  if (!is.null(c(rules$threshold, rules$density))) {
    return(weights)
  }
  if (all(weights == 1)) {
    return(numeric())
  }
  is_noise <- weights != 0 & abs(weights) < 1e-12
  if (!all(is_noise | abs(weights - 1) < rounding_noise) || all(is_noise | is_loop)) {
    abort(c(
      "{label} has edge weights.",
      i = "The spectral distance is defined for unweighted graphs.",
      i = "Keep the strong edges with {.code as_graphs(x, threshold = )} or \\
           {.code as_graphs(x, density = )}. {.fn graph_files} takes the same arguments."
    ))
  }
  ifelse(is_noise, -Inf, 1)
}

kept_in_both_directions <- function(pairs, vertices, label, rules) {
  keep <- function(strength) kept_pairs(strength, vertices, label, rules)
  if (identical(rules$symmetrize, "either") || identical(pairs$stronger, pairs$weaker)) {
    return(keep(pairs$stronger))
  }
  largest <- max(abs(pairs$weaker[pairs$weaker > -Inf]), 0)
  noise <- rounding_noise * abs(pairs$stronger) + 1e-12 * largest
  is_even <- pairs$stronger - pairs$weaker <= noise
  both <- keep(ifelse(is_even, pairs$stronger, pairs$weaker))
  if (is.null(rules$symmetrize) && !identical(both, keep(pairs$stronger))) {
    abort(c(
      "{label} has one-way arcs.",
      i = "The spectral distance is defined for undirected graphs.",
      i = "Use {.code as_graphs(x, symmetrize = \"either\")} to keep them as edges, or \\
           {.val both} to drop them. {.fn graph_files} takes the same argument."
    ))
  }
  both
}

kept_pairs <- function(strength, vertices, label, rules) {
  present <- strength > -Inf
  if (is.null(rules$density)) {
    return(present & strength >= (rules$threshold %||% -Inf))
  }
  wanted <- round(rules$density * choose(vertices, 2))
  if (wanted > 0 && wanted < sum(present) && min(strength[present]) == max(strength)) {
    abort("{label} has edges of one weight, so {.arg density} cannot pick the strongest.")
  }
  strongest <- utils::head(order(strength, decreasing = TRUE, method = "radix"), wanted)
  present & replace(logical(length(strength)), strongest, TRUE)
}
