# Which columns of a table of edges hold the ends and the weights.

# The two with usual names, or else the first two of the `free` columns. NULL for a doubt.
end_columns <- function(table, free, lead = 1) {
  ends <- usual_ends(table$header[free]) %||%
    if (length(free) > 2) likely_ends(table$columns[free], lead) else if (length(free) == 2) 1:2
  if (!is.null(ends)) free[ends]
}

# Ends share their ids. A later pair that shares `lead` times as many could as well be the ends.
likely_ends <- function(columns, lead) {
  ids <- lapply(columns, unique)
  could_be_ids <- function(x) is.atomic(x) && length(x) > 1 && !has_fractions(x)
  rivals <- setdiff(which(vapply(ids, could_be_ids, TRUE)), 1:2)
  overlap <- function(j, k) sum(ids[[j]] %in% ids[[k]]) / max(length(union(ids[[j]], ids[[k]])), 1)
  rival <- max(0, unlist(Map(overlap, c(2, rivals)[seq_along(rivals)], rivals)))
  are_words <- !vapply(ids[rivals], holds_numbers, TRUE)
  if (length(rivals) > 0 && length(ids[[1]]) > 2 && is_counter(columns[[1]])) {
    # Vertices 1, 2, 3, ... with a neighbour and a number each look just like numbered rows.
    return(if (length(columns) == 3 && rival > 0 && are_words) 2:3)
  }
  if (rival <= lead * overlap(1, 2) && (overlap(1, 2) > 0 || !any(are_words))) 1:2
}

has_fractions <- function(x) is.double(x) && any(unclass(x) %% 1 != 0, na.rm = TRUE)

# The positions of the ends of one graph's edge list and, if it has any, of its weights.
edge_list_columns <- function(table, label, rules) {
  named <- usual_ends(table$header)
  if (length(named) == length(table$columns) && is.null(rules$weight_column)) {
    return(named)
  }
  at <- setdiff(filled_columns(table), row_name_column(table))
  weight_names <- c(if (length(at) > 2) usual_weight_names, "weight", rules$weight_column)
  weights <- at[plain_names(table$header[at]) %in% plain_names(weight_names)]
  # In a small graph, a column of counts may overlap the ids more than the two ends do each other.
  ends <- named %||% end_columns(table, setdiff(at, weights), lead = 3)
  spare <- setdiff(at, ends)
  is_third <- length(spare) == 1 && spare > max(ends, 0) && holds_numbers(table$columns[[spare]])
  unexplained <- if (!is_third && !at[3] %in% weights) spare
  if (is.null(named)) check_unnamed_ends(table, ends, unexplained, label)
  if (is_third && length(c(weights, rules$weight_column)) == 0) {
    return(c(ends, if (takes_third_column(table, spare, label, rules)) spare))
  }
  c(ends, spare_weight_column(table, spare, label, rules, expected = TRUE))
}

# As R and pandas save them, or have read them back.
row_name_column <- function(table) {
  name <- table$header[1]
  first <- table$columns[[1]]
  is_row_names <- length(table$columns) > 2 && !is.null(name) && !anyDuplicated(first) &&
    (name == "" || (name %in% c("X", "Unnamed: 0", "...1") && is_counter(first)))
  if (is_row_names) 1
}

check_unnamed_ends <- function(table, ends, unexplained, label) {
  sides <- lapply(table$columns[ends], as.vector)
  rows <- length(table$columns[[1]])
  is_constant <- function(cells) length(unique(cells)) <= 1 && (rows > 1 || length(unexplained) < 2)
  are_measures <- has_fractions(unlist(sides)) && length(unique(unlist(sides))) > 1.5 * rows + 3
  later <- table$columns[unexplained[unexplained > max(ends, 0)]]
  if (is.null(ends) || are_measures || !all(vapply(later, is_constant, TRUE))) {
    abort_doubt(table, c(
      "{label} is no adjacency matrix, and it is not clear which columns hold the edges.",
      i = "Give the two ends and any weight, as in {.code graph_files(columns = c(1, 2))}.",
      i = "{.fn graphs_from_edges} reads a table of many graphs."
    ))
  }
  if (!is.null(table$header) && rows > 1 && !anyDuplicated(c(sides[[1]], unique(sides[[2]])))) {
    abort_doubt(table, c(
      "{label} may list subjects or vertices, since each id in its first column occurs only once.",
      i = "Leave it out or, if its rows are edges, say so with {.code graph_files(columns = )}."
    ))
  }
}

# Numbers with no usual name may be times, so only an argument makes them weights.
takes_third_column <- function(table, j, label, rules) {
  takes <- isTRUE(rules$weighted) || needs_weights(rules) || all(table$columns[[j]] %in% 1)
  if (!takes && is.null(rules$weighted)) {
    abort_doubt(table, c(
      "{label} has a third column, which may hold edge weights or something else, such as times.",
      i = "Say which with {.code graph_files(weighted = TRUE)} or {.code FALSE}."
    ))
  }
  takes
}

spare_weight_column <- function(table, spare, label, rules, ...) {
  kinds <- lapply(table$columns[spare], function(cells) if (holds_numbers(cells)) 0 else "")
  names(kinds) <- table$header[spare] %||% sprintf("V%d", spare)
  spare[weight_position(kinds, label, rules, ...)]
}
