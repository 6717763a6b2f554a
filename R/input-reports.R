# Puts into words what the core found while it cleaned the graphs.

# By the keys of the core's Unusable. Each further line is a hint.
fault_texts <- local({
  undirected <- "The spectral distance is defined for undirected graphs."
  c(
    missing = paste(
      "has missing or infinite weights.",
      "Replace each with a number, or with 0 for no edge.",
      sep = "\n"
    ),
    one_weight = "has edges of one weight, so `density` cannot pick the strongest.",
    one_way = paste(
      "has one-way arcs.", undirected,
      "Use `as_graphs(x, symmetrize = \"either\")` to keep them, or \"both\" to drop them.",
      sep = "\n"
    ),
    uneven = paste(
      "has arcs whose weight differs from that of their reverse.", undirected,
      "Use `as_graphs(x, symmetrize = \"either\")` for the larger, or \"both\" for the smaller.",
      sep = "\n"
    ),
    damaged = "is a damaged object, whose parts do not fit together.",
    outside = "has an edge that ends outside the graph.",
    unsolved = "has eigenvalues that the solver cannot separate."
  )
})

fault_problems <- function(faults, labels) paste(labels, fault_texts[faults])

# A problem is plain text, so that it can come back from a worker.
as_problem <- function(error, label) {
  indents <- ifelse(rlang::names2(error$body) == " ", "  ", "")
  text <- paste(c(error$message, paste0(indents, error$body)), collapse = "\n")
  if (grepl(label, text, fixed = TRUE)) text else paste0(label, " cannot be used.\n", text)
}

abort_problem <- function(problem, more = NULL, ..., .envir = parent.frame()) {
  lines <- strsplit(problem, "\n", fixed = TRUE)[[1]]
  bullets <- ifelse(startsWith(lines[-1], " "), " ", "i")
  templates <- sprintf("{lines[%d]}", seq_along(lines))
  abort(
    c(templates[1], stats::setNames(templates[-1], bullets), more), ...,
    .envir = rlang::env(.envir, lines = trimws(lines))
  )
}

# `losses` has a row per graph: loops, repeated edges, whether it has too few edges for `density`,
# and title lines.
report_losses <- function(losses) {
  dropped <- losses[, -3, drop = FALSE]
  total <- colSums(dropped)
  if (any(total > 0)) {
    what <- paste(format_number(total), c("loop", "repeated edge", "title line"))
    what <- paste0(what, ifelse(total == 1, "", "s"))[total > 0]
    inform("Dropped {what} from {sum(rowSums(dropped) > 0)} graph{?s}.")
  }
  sparse <- sum(losses[, 3])
  if (sparse > 0) {
    warn(c(
      "{sparse} graph{?s} ha{?s/ve} too few edges to reach {.arg density}.",
      i = "All their edges are kept, so densities differ. Lower {.arg density} to make them equal."
    ), class = "graphmean_warning_density")
  }
}
