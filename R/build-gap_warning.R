# Warns when a built graph is a poor answer: far from its target, or from the sample's edge count.

# As shares of the target's length: a gap that never matters, and one that always does.
negligible_gap <- 0.001
serious_gap <- 0.05
# The limit for a target that has no standard error.
default_gap <- 0.01
# An edge count is far when it is off by this share, and by more than a few edges.
far_edge_share <- 0.25
few_edges <- 5

# For goals `which`, the gap that raises a warning, and the `share` of the target's length that it
# is, or NA if it is the standard error.
gap_limits <- function(goals, which = TRUE, highest = serious_gap) {
  targets <- goals$targets[which, , drop = FALSE]
  lengths <- pmax(target_lengths(targets), solver_noise(targets))
  errors <- goals$errors[which] / lengths
  errors[!is.na(errors) & errors * lengths <= solver_noise(targets)] <- NA
  share <- ifelse(is.na(errors), default_gap, pmin(pmax(errors, negligible_gap), highest))
  list(limit = share * lengths, share = replace(share, which(share == errors), NA))
}

warn_of_shortfalls <- function(built, goals, construction = "refined", ...) {
  if (!warn_of_gaps(built, goals, construction, ...)) warn_of_edge_counts(built, goals)
}

# Says whether it warned.
warn_of_gaps <- function(built, goals, construction = "refined", highest = serious_gap,
                         error_name = "standard error") {
  gaps <- vapply(built, `[[`, 0, "gap")
  limits <- gap_limits(goals, highest = highest)
  far <- which(gaps > limits$limit)
  if (length(far) > 0) {
    i <- far[which.max(gaps[far])]
    share <- limits$share[i]
    limit <- if (is.na(share)) {
      paste("the target's", error_name)
    } else {
      paste(format_percent(share), "of the target's length")
    }
    warn(c(
      if (length(gaps) > 1) "{length(far)} of {length(gaps)} graphs fall short of their targets.",
      paste(
        "The {if (length(gaps) > 1) 'largest ' else ''}gap is {format_number(gaps[i])}, above",
        limit, "({format_number(limits$limit[i])})."
      ),
      i = gap_reason(goals, i, construction)
    ), class = "graphmean_warning_gap")
  }
  length(far) > 0
}

warn_of_edge_counts <- function(built, goals) {
  edges <- vapply(built, function(one) as.numeric(igraph::ecount(one$graph)), 0)
  excess <- abs(edges - goals$edges) / pmax(far_edge_share * goals$edges, few_edges)
  if (any(excess > 1)) {
    counts <- format_number(round(c(edges[which.max(excess)], goals$edges[which.max(excess)])))
    warn(c(
      if (length(edges) > 1) "{sum(excess > 1)} of {length(edges)} graphs miss their edge counts.",
      paste0("A graph has an edge count of ", counts[1], ", and the sample gives ", counts[2], "."),
      i = "No graph was found with both this spectrum and that edge count. The sample may mix \\
           graphs of very different kinds, which are better averaged apart."
    ), class = "graphmean_warning_gap")
  }
}

gap_reason <- function(goals, i, construction) {
  vertices <- goals$vertices[i]
  if (construction == "published") {
    "The published construction returns a random draw. The default one refines it."
  } else if (is.unsorted(-goals$targets[i, ])) {
    "No graph has this spectrum, since it is not in descending order. This is the nearest found."
  } else if (!is_possible_target(goals$metric, goals$targets[i, ], vertices)) {
    "No graph with this many vertices has such eigenvalues. This is the nearest found."
  } else if (vertices < 50 || goals$edges[i] < vertices) {
    "Graphs this small or sparse have few spectra to choose from. This is the nearest found."
  } else {
    "Refinement stalled, so there may be no graph of this size with this spectrum. A lower \\
     {.arg rank} is easier to reach."
  }
}
