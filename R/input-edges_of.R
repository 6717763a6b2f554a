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
  # Converting in C++ could meet an interrupt, which would jump past the running threads.
  if (!is.double(edges$ends)) storage.mode(edges$ends) <- "double"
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

# `dropped` has a row per graph, and columns for loops, repeated edges and title lines.
report_dropped <- function(dropped) {
  total <- colSums(dropped)
  if (any(total > 0)) {
    what <- paste(format_number(total), c("loop", "repeated edge", "title line"))
    what <- paste0(what, ifelse(total == 1, "", "s"))[total > 0]
    inform("Dropped {what} from {sum(rowSums(dropped) > 0)} graph{?s}.")
  }
}
