# Which values are a graph's weights, and whether a sample is weighted.

usual_weight_names <- c("weight", "weights", "w", "value", "strength", "count")

# The one rule for the edge attributes or spare columns of every form of graph: the position of the
# weights among them, or NULL. "weight" always counts. The other usual names count where weights
# are `expected`, since an object or a long table may hold a "value" for some other purpose.
weight_position <- function(columns, label, rules,
                            expected = needs_weights(rules) || sums_repeats(rules)) {
  chosen <- rules$weight_column
  if (isFALSE(chosen) || (is.null(chosen) && length(columns) == 0)) {
    return(NULL)
  }
  if (!is.null(chosen)) {
    return(column_positions(chosen, names(columns), length(columns), "weight", label))
  }
  names <- plain_names(names(columns))
  numeric <- vapply(columns, is.numeric, TRUE)
  found <- match(usual_weight_names, replace(names, !(names == "weight" | expected & numeric), NA))
  if (!all(is.na(found))) {
    return(found[!is.na(found)][1])
  }
  candidates <- names(columns)[numeric]
  if (needs_weights(rules) && length(candidates) > 0) {
    abort(c(
      "{label} has nothing named weight, and its weights may be {.or {.val {candidates}}}.",
      i = "Name them, as in {.code weight = \"{candidates[1]}\"}."
    ))
  }
}

weights_among <- function(columns, label, rules) {
  position <- weight_position(columns, label, rules)
  if (!is.null(position)) columns[[position]]
}

weight_column <- function(table, spare, rules, ...) {
  kinds <- lapply(table$columns[spare], function(cells) if (holds_numbers(cells)) 0 else "")
  names(kinds) <- table$header[spare] %||% sprintf("V%d", spare)
  spare[weight_position(kinds, table$label, rules, ...)]
}

named_weights <- function(table, rules) {
  which(plain_names(table$header) %in% usual_weight_names | table$header %in% rules$weight_column)
}

# The weights as the core takes them.
numeric_weights <- function(weights, label, rules) {
  is_numeric <- is.numeric(weights) || is.logical(weights)
  if (isFALSE(rules$weighted) && !selects_edges(rules)) {
    # As in a matrix, a weight of zero is no edge.
    if (is_numeric) as.numeric(is.na(weights) | weights != 0)
  } else if (is_numeric) {
    as.numeric(weights)
  } else if (!is.null(weights)) {
    abort("{label} has weights that are not numbers.")
  }
}

check_weightless <- function(arcs, label, rules) {
  if (!needs_weights(rules) || arcs_count(arcs) == 0) {
    return()
  }
  if (isTRUE(rules$weighted)) {
    abort("{label} has no edge weights for {.code weighted = TRUE} to keep.")
  }
  if (isTRUE(rules$threshold > 1)) {
    abort("{label} has no edge weights, so {.arg threshold} would drop every edge.")
  }
}

# TRUE for a graph with weights and FALSE for one without. NA for one that fits either kind of
# sample, since it has no edges or its weights are all 1.
weight_kind <- function(weighted, edges, keeps_weights) {
  replace(weighted, !weighted & (edges == 0 | keeps_weights), NA)
}

# In a sample of both kinds, the graphs of the rarer kind have a problem.
with_mixture_problems <- function(problems, kinds, labels) {
  kinds[!is.na(problems)] <- NA
  with <- which(kinds)
  without <- which(!kinds)
  if (length(with) == 0 || length(without) == 0) {
    return(problems)
  }
  few_with <- length(with) < length(without)
  if (few_with) without <- without[1] else with <- with[1]
  replace(problems, if (few_with) with else without, paste0(
    labels[with], " has edge weights, and ", labels[without], " has none.\n",
    "Drop the weights with `as_graphs(x, weighted = FALSE)`, or give every graph some."
  ))
}
