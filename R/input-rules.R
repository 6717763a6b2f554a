# How a graph is made simple and undirected. NULL leaves a rule unsaid.
new_rules <- function(threshold = NULL, density = NULL, symmetrize = NULL, weighted = NULL,
                      repeats = c("max", "sum"), weight = NULL) {
  check_number(threshold, allow_null = TRUE)
  check_number(density, 0, 1, allow_null = TRUE)
  if (!is.null(threshold) && !is.null(density)) {
    abort("Give {.arg threshold} or {.arg density}, not both.")
  }
  if (!is.null(symmetrize)) check_choice(symmetrize, c("either", "both"))
  check_flag(weighted, allow_null = TRUE)
  repeats <- if (!identical(repeats, c("max", "sum"))) check_choice(repeats, c("max", "sum"))
  if (!is.null(weight) && !isFALSE(weight) && !rlang::is_string(weight)) {
    abort(c(
      "{.arg weight} must be the name of an edge attribute or a column, or {.code FALSE}.",
      i = if (isTRUE(weight)) "Did you mean {.code weighted = TRUE}?"
    ))
  }
  list(
    threshold = threshold, density = density, symmetrize = symmetrize, weighted = weighted,
    repeats = repeats, weight_column = weight
  )
}

merge_rules <- function(rules, more) {
  if (selects_edges(more)) rules[c("threshold", "density")] <- NULL
  more <- more[lengths(more) > 0]
  rules[names(more)] <- more
  rules
}

selects_edges <- function(rules) !is.null(rules$threshold) || !is.null(rules$density)

sums_repeats <- function(rules) identical(rules$repeats, "sum")

# Whether the rules would go unheeded in a graph with no weights. Counted repeats are weights.
needs_weights <- function(rules) {
  (isTRUE(rules$weighted) || selects_edges(rules)) && !sums_repeats(rules)
}

# What as_graphs() would make of a list of graphs, but applied only as each is used.
with_rules <- function(graphs, rules) {
  lapply(graphs, function(graph) {
    if (!inherits(graph, "graph_file")) {
      return(structure(list(graph = graph, rules = rules), class = "graph_with_rules"))
    }
    replace(graph, "rules", list(merge_rules(graph$rules, rules)))
  })
}
