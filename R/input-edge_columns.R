# Which columns of a table of edges hold the ends.

# Without usual names, the ends are the first two of the `free` columns, unless another reading is
# plausible. It must fit `lead` times as well as that one to raise a doubt. NULL for a doubt.
end_columns <- function(table, free, lead = 1) {
  named <- usual_ends(table$header[free])
  if (!is.null(named)) {
    return(free[named])
  }
  if (length(free) <= 2) {
    return(if (length(free) == 2) free)
  }
  ids <- lapply(table$columns[free], unique)
  could_be_ends <- function(x) is.atomic(x) && length(x) > 1 && (!is.double(x) || all(x %% 1 == 0))
  rivals <- setdiff(which(vapply(ids, function(x) isTRUE(could_be_ends(x)), TRUE)), 1:2)
  overlap <- function(j, k) {
    shared <- sum(ids[[j]] %in% ids[[k]])
    shared / max(length(ids[[j]]) + length(ids[[k]]) - shared, 1)
  }
  rival <- max(0, vapply(rivals, function(k) max(overlap(2, k), overlap(k, rivals[1]) * (k > rivals[1])), 0))
  first <- table$columns[[free[1]]]
  if (length(rivals) > 0 && length(first) > 2 && is_counter(first)) {
    # Vertices 1, 2, 3, ... with a neighbour and a number each look just like numbered rows.
    return(if (length(free) == 3 && rival > 0 && !holds_numbers(ids[[2]])) free[2:3])
  }
  has_text_rival <- !all(vapply(ids[rivals], holds_numbers, TRUE))
  if (rival <= lead * overlap(1, 2) && (overlap(1, 2) > 0 || !has_text_rival)) free[1:2]
}

# Leaves out the row names that R and pandas save.
data_columns <- function(table, label) {
  at <- filled_columns(table)
  if (length(at) < 3 || !isTRUE(plain_names(table$header[at[1]]) %in% row_name_headers)) {
    return(at)
  }
  if (!anyDuplicated(table$columns[[at[1]]])) {
    return(at[-1])
  }
  if (!nzchar(table$header[at[1]]) && !is_counter(unique(table$columns[[at[1]]]))) {
    abort_doubt(table, "{label} has a first column with no name, and it does not name the rows.")
  }
  at
}

row_name_headers <- c("", "unnamed0", "index", "rownames")

# The positions of the ends of an edge list and, if it has any, of its weights.
edge_list_columns <- function(table, label, rules) {
  named <- usual_ends(table$header)
  if (length(named) == length(table$columns) && is.null(rules$weight_column)) {
    return(named)
  }
  at <- data_columns(table, label)
  weight_names <- c(usual_weight_names, plain_names(rules$weight_column))
  named_weight <- at[plain_names(table$header[at]) %in% weight_names]
  free <- if (length(at) > 2) setdiff(at, named_weight) else at
  # A column of small counts may overlap the ids more than the two ends do each other.
  ends <- end_columns(table, free, lead = 3)
  spare <- setdiff(at, ends)
  numeric <- vapply(table$columns[spare], holds_numbers, TRUE)
  is_third <- length(spare) == 1 && all(numeric & spare > max(ends, 0))
  if (is.null(named)) {
    check_unnamed_ends(table, ends, spare, is_third || at[3] %in% named_weight, label)
  }
  if (is_third && length(named_weight) == 0 && is.null(rules$weight_column)) {
    return(c(ends, if (takes_third_column(table, spare, label, rules)) spare))
  }
  c(ends, spare_weight_column(table, spare, label, rules, expected = TRUE))
}

check_unnamed_ends <- function(table, ends, spare, weights_follow, label) {
  varies <- vapply(table$columns[spare], function(cells) length(unique(cells)) > 1, TRUE)
  is_doubtful <- is.null(ends) || (!weights_follow && any(varies & spare > max(ends)))
  if (is_doubtful) {
    abort_doubt(table, c(
      "{label} is no adjacency matrix, and it is not clear which columns hold the edges.",
      i = "Give the two ends and any weight, as in {.code graph_files(columns = c(1, 2))}.",
      i = "{.fn graphs_from_edges} reads a table of many graphs."
    ))
  }
  first <- table$columns[[ends[1]]]
  if (!is.null(table$header) && length(first) > 1 && !anyDuplicated(first) &&
    !any(first %in% table$columns[[ends[2]]])) {
    abort_doubt(table, c(
      "{label} may be a list of subjects or vertices, since no id is in two rows' first column or \\
       in both columns.",
      i = "Leave it out or, if its rows are edges, say so with {.code graph_files(columns = )}."
    ))
  }
}

# Numbers with no usual name may be times, so only an argument makes them weights.
takes_third_column <- function(table, j, label, rules) {
  if (isTRUE(rules$weighted) || needs_weights(rules) || all(table$columns[[j]] %in% 1)) {
    return(TRUE)
  }
  if (is.null(rules$weighted)) {
    abort_doubt(table, c(
      "{label} has a third column, which may hold edge weights or something else, such as times.",
      i = "Say which with {.code graph_files(weighted = TRUE)} or {.code FALSE}."
    ))
  }
  FALSE
}

spare_weight_column <- function(table, spare, label, rules, ...) {
  kinds <- lapply(table$columns[spare], function(cells) if (holds_numbers(cells)) 0 else "")
  names(kinds) <- table$header[spare] %||% sprintf("V%d", spare)
  spare[weight_position(kinds, label, rules, ...)]
}
