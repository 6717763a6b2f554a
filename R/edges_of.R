# The one path from any form of graph to unweighted, undirected edges. The result may still hold
# loops and repeats; `dropped` counts those that it no longer holds.
edges_of <- function(graph, label, rules = list()) {
  if (inherits(graph, "graph_file")) {
    return(edges_of(read_graph_file(graph, label), label, merge_rules(graph$rules, rules)))
  }
  arcs <- arcs_of(graph, label)
  if (arcs$vertices > max_vertices) {
    abort("{label} has more than {format_number(max_vertices)} vertices, which is the limit.")
  }
  plain <- is.null(arcs$weights) && !arcs$directed && is.null(c(rules$threshold, rules$density))
  edges <- if (plain && !isTRUE(rules$simplify)) {
    list(ends = arcs$ends, dropped = c(0, 0))
  } else {
    settle_arcs(arcs, label, rules)
  }
  list(
    vertices = arcs$vertices, ends = edges$ends, dropped = c(edges$dropped, arcs$titles),
    names = arcs$names, source = graph
  )
}

new_rules <- function(threshold = NULL, density = NULL, symmetrize = NULL) {
  check_number(threshold, allow_null = TRUE)
  check_number(density, 0, 1, allow_null = TRUE)
  if (!is.null(threshold) && !is.null(density)) {
    abort("Give {.arg threshold} or {.arg density}, not both.")
  }
  if (!is.null(symmetrize)) check_choice(symmetrize, c("either", "both"))
  list(threshold = threshold, density = density, symmetrize = symmetrize)
}

merge_rules <- function(rules, more) {
  more <- Filter(Negate(is.null), more)
  if (any(c("threshold", "density") %in% names(more))) rules[c("threshold", "density")] <- NULL
  rules[names(more)] <- more
  rules
}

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
  if (!is.numeric(weights) && !is.logical(weights)) abort("{label} has weights that are not numbers.")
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
  noise <- rounding_noise * abs(pairs$stronger) + 1e-12 * max(abs(pairs$weaker[pairs$weaker > -Inf]), 0)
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

# `dropped` has a row per graph, and columns for loops, repeated edges and title lines.
report_dropped <- function(dropped) {
  total <- colSums(dropped)
  if (any(total > 0)) {
    what <- paste(format_number(total), c("loop", "repeated edge", "title line"))
    what <- paste0(what, ifelse(total == 1, "", "s"))[total > 0]
    inform("Dropped {what} from {sum(rowSums(dropped) > 0)} graph{?s}.")
  }
}
