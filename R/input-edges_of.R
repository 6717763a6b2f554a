# The one way from any form of graph to the core, which cleans it: its arcs, with the `rules` to
# apply and the `source` that they came from. Call it with interrupts held; see local_control().
edges_of <- function(graph, label, rules = list()) {
  # inherits() is slow on the S4 classes of Matrix, and tiny graphs would feel it.
  if (is.list(graph) && inherits(graph, c("graph_file", "graph_with_rules"))) {
    rules <- merge_rules(graph$rules, rules)
    graph <- graph[["graph"]] %||% allowInterrupts(read_graph_file(graph, label, rules))
    return(edges_of(graph, label, rules))
  }
  arcs <- unclass(arcs_of(graph, label, rules))
  check_vertex_count(arcs$vertices, label)
  if (!arcs$has_weights) check_weightless(arcs, label, rules)
  if (arcs$has_weights && !is.null(arcs[["ends"]])) {
    arcs["weights"] <- list(numeric_weights(arcs$weights, label, rules))
  }
  keeps_weights <- (arcs$has_weights || sums_repeats(rules)) &&
    (rules$weighted %||% !selects_edges(rules))
  c(arcs, list(rules = rules, keeps_weights = keeps_weights, source = graph))
}

check_vertex_count <- function(vertices, label) {
  if (is.na(vertices)) abort("{label} does not say how many vertices it has.")
  if (vertices > max_vertices) {
    abort("{label} has more than {format_number(max_vertices)} vertices, which is the limit.")
  }
}

# Adds the cleaned `graph`, as as_igraphs() takes it, and its `losses`, to what edges_of() gives.
cleaned_edges <- function(graph, label, rules = list()) {
  arcs <- edges_of(graph, label, rules)
  cleaned <- cpp_clean(arcs)
  if (!is.null(cleaned$fault)) abort_problem(fault_problems(cleaned$fault, label))
  c(arcs, cleaned)
}

# The distinct pairs in ascending order. `weights` is NULL if they would all be 1.
simple_edges <- function(graph, label) {
  edges <- suspendInterrupts(cleaned_edges(graph, label))
  names <- vertex_attributes(edges)[["name"]]
  list(
    vertices = edges$graph$vertices, ends = matrix(edges$graph$edges, ncol = 2, byrow = TRUE),
    weights = edges$graph$weights, names = if (!is.null(names)) id_text(names)
  )
}

# Without converting the graph. A file, which is not read, counts as having them.
has_vertex_names <- function(graph) {
  if (inherits(graph, "igraph")) {
    igraph::is_named(graph)
  } else {
    !is_any_matrix(graph) || any(lengths(dimnames(graph)) > 0)
  }
}

vertex_attributes <- function(arcs) {
  source <- arcs$source
  if (inherits(source, "igraph")) {
    return(igraph::vertex_attr(source))
  }
  more <- if (inherits(source, "network")) {
    names <- setdiff(network::list.vertex.attributes(source), c("na", "vertex.names", "name"))
    lapply(stats::setNames(nm = names), function(name) {
      values <- network::get.vertex.attribute(source, name, unlist = FALSE)
      if (all(lengths(values) == 1)) unlist(values) else values
    })
  }
  c(if (!is.null(arcs$names)) list(name = arcs$names), more)
}
