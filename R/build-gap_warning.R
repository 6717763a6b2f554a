# Warns once if any gap exceeds the standard error of its target. With no standard error, the limit
# is 1% of the target's length; `strict` makes that an upper bound on the limit too.
warn_of_gaps <- function(built, spectra, goals, errors = NA, construction = "refined",
                         strict = FALSE, error_name = "standard error") {
  gaps <- vapply(built, `[[`, 0, "gap")
  errors <- rep_len(errors, length(gaps))
  one_percent <- 0.01 * sqrt(rowSums(goals$targets^2))
  noise <- solver_noise(goals$targets)
  by_error <- !is.na(errors) & errors > noise & !(strict & errors > one_percent)
  limits <- pmax(ifelse(by_error, errors, one_percent), noise)
  far <- which(gaps > limits)
  if (length(far) == 0) {
    return(invisible())
  }
  i <- far[which.max(gaps[far])]
  warn(c(
    if (length(gaps) > 1) "{length(far)} of {length(gaps)} graphs fall short of their targets.",
    "The {if (length(gaps) > 1) 'largest ' else ''}gap is {format_number(gaps[i])}, above \\
     {if (by_error[i]) '' else '1% of '}the target's {if (by_error[i]) error_name else 'length'} \\
     ({format_number(limits[i])}).",
    i = gap_reason(spectra, goals, i, construction)
  ), class = "graphmean_warning_gap")
}

gap_reason <- function(spectra, goals, i, construction) {
  vertices <- goals$vertices[i]
  target <- goals$targets[i, ] * scale_factor(metric_of(spectra), vertices)
  if (construction == "published") {
    "The published construction returns a random draw. The default one refines it."
  } else if (is.unsorted(-target)) {
    "No graph has this spectrum, since it is not in descending order. This is the nearest found."
  } else if (!within_bounds(target, vertices)) {
    "No graph with this many vertices has such eigenvalues. This is the nearest found."
  } else if (vertices < 50 || goals$edges[i] < vertices) {
    "Graphs this small or sparse have few spectra to choose from. This is the nearest found."
  } else {
    "Refinement stalled, so there may be no graph of this size with this spectrum. A lower \\
     {.arg rank} is easier to reach."
  }
}

# The eigenvalues sum to zero, and their squares to twice the edges, which is at most n times the
# largest. Only the largest can exceed n / 2 (Hong 1988).
within_bounds <- function(target, vertices) {
  target[1] >= 0 && target[1] <= vertices - 1 && sum(target) >= -1e-8 &&
    sum(target^2) <= vertices * target[1] && all(target[-1] <= vertices / 2)
}
