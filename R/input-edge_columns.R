# Which columns of a table of edges hold the ends and the weights. Names beat positions.

# The two with usual names, or else the first two of the `free` columns. NULL for a doubt.
end_columns <- function(table, free, lead = 1) {
  named <- usual_ends(table$header[free])
  if (length(named) > 0 || (length(free) > 1 && starts_with_ends(table$columns[free], lead))) {
    free[named %||% 1:2]
  }
}

# Ends share their ids. A later pair that shares `lead` times as many could as well be the ends, and
# so could any pair after what looks like row numbers.
starts_with_ends <- function(columns, lead) {
  ids <- lapply(columns, unique)
  rivals <- Filter(function(x) is.atomic(x) && length(x) > 1 && !has_fractions(x), ids[-(1:2)])
  overlap <- function(x, y) sum(x %in% y) / max(length(union(x, y)), 1)
  own <- overlap(ids[[1]], ids[[2]])
  rival <- max(0, unlist(Map(overlap, c(ids[2], rivals)[seq_along(rivals)], rivals)))
  are_numbered <- length(rivals) > 0 && length(ids[[1]]) > 2 && is_counter(columns[[1]])
  !are_numbered && rival <= lead * own && (own > 0 || all(vapply(rivals, holds_numbers, TRUE)))
}

has_fractions <- function(x) is.double(x) && any(unclass(x) %% 1 != 0, na.rm = TRUE)

# The positions of the ends of one graph's edge list and, if it has any, of its weights.
edge_list_columns <- function(table, label, rules, given) {
  if (!is.null(given)) {
    at <- column_positions(given, table$header, length(table$columns), "columns", label)
    spare <- setdiff(seq_along(table$columns), at)
    wants_weights <- length(at) == 2 && (needs_weights(rules) || !is.null(rules$weight_column))
    return(c(at, if (wants_weights) spare_weight_column(table, spare, label, rules)))
  }
  named <- usual_ends(table$header)
  if (length(named) == length(table$columns) && is.null(rules$weight_column)) {
    return(named)
  }
  at <- setdiff(filled_columns(table), if (has_row_names(table)) 1)
  weight_names <- c(if (length(at) > 2) usual_weight_names, "weight", rules$weight_column)
  weights <- at[plain_names(table$header[at]) %in% plain_names(weight_names)]
  ends <- named %||% unnamed_ends(table, at, weights, label)
  spare <- setdiff(at, ends)
  if (length(c(weights, rules$weight_column)) > 0 || !is_third_column(table, spare, ends)) {
    return(c(ends, spare_weight_column(table, spare, label, rules, expected = TRUE)))
  }
  # Numbers with no usual name may be times, so only an argument makes them weights.
  takes <- isTRUE(rules$weighted) || needs_weights(rules) || all(table$columns[[spare]] %in% 1)
  if (!takes && is.null(rules$weighted)) {
    doubt <- "has a third column, which may hold edge weights or something else, such as times"
    ask(table, doubt, "weighted = TRUE", "weighted = FALSE")
  }
  c(ends, if (takes) spare)
}

is_third_column <- function(table, spare, ends) {
  length(spare) == 1 && spare > max(ends, 0) && holds_numbers(table$columns[[spare]])
}

# As R and pandas save them, or have read them back.
has_row_names <- function(table) {
  name <- table$header[1] %||% NA
  length(table$columns) > 2 && name %in% c("", "X", "Unnamed: 0", "...1") &&
    !anyDuplicated(table$columns[[1]]) && (name == "" || is_counter(table$columns[[1]]))
}

# Without names, the ends must come first, be followed by nothing but weights, and link their rows.
unnamed_ends <- function(table, at, weights, label) {
  free <- setdiff(at, weights)
  cells <- table$columns[free]
  # Numbers before two columns of the same words count the rows.
  are_numbered <- length(free) == 3 && is_counter(cells[[1]]) && !holds_numbers(cells[[3]]) &&
    any(cells[[2]] %in% cells[[3]])
  # In a small graph, a column of counts may overlap the ids more than the two ends do each other.
  ends <- if (are_numbered) free[2:3] else end_columns(table, free, lead = 3)
  later <- at[at > max(ends, 0)]
  is_constant <- function(cells) length(cells) > 1 && length(unique(cells)) == 1
  is_explained <- is_third_column(table, later, ends) || at[3] %in% weights ||
    all(vapply(table$columns[later], is_constant, TRUE))
  sides <- lapply(table$columns[ends], as.vector)
  rows <- length(table$columns[[1]])
  are_measures <- has_fractions(unlist(sides)) && length(unique(unlist(sides))) > 1.5 * rows + 3
  if (is.null(ends) || !is_explained || are_measures) {
    ask(table, "is no matrix, and its ends are unclear", "columns =", "graphs_from_edges()")
  }
  ids <- c(sides[[1]], unique(sides[[2]]))
  if (!is.null(table$header) && rows > 1 && !anyDuplicated(ids)) {
    ask(table, "may list subjects, to be left out, or else edges", "columns =")
  }
  ends
}

spare_weight_column <- function(table, spare, label, rules, ...) {
  kinds <- lapply(table$columns[spare], function(cells) if (holds_numbers(cells)) 0 else "")
  names(kinds) <- table$header[spare] %||% sprintf("V%d", spare)
  spare[weight_position(kinds, label, rules, ...)]
}
