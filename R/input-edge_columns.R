# The positions of an edge list's ends and, if it has any, of its weights. Names beat positions.
edge_list_columns <- function(table, rules, given) {
  named <- named_weights(table, rules)
  free <- setdiff(filled_columns(table), if (!1 %in% named && has_row_names(table)) 1)
  if (!is.null(given)) {
    at <- column_positions(given, table$header, length(table$columns), "columns", table$label)
    wants_weights <- length(at) == 2 && any(needs_weights(rules), !is.null(rules$weight_column))
    return(c(at, if (wants_weights) weight_column(table, setdiff(free, at), rules)))
  }
  # As one of two columns, w is an end.
  weights <- setdiff(named, if (length(free) == 2) which(table$header == "w"))
  ends <- usual_ends(table$header) %||% unnamed_ends(table, free, weights)
  spare <- setdiff(free, ends)
  is_third <- all(length(spare) == 1, spare > max(ends), !spare %in% named)
  if (!is_third || !is.null(rules$weight_column) || !holds_numbers(table$columns[[spare]])) {
    return(c(ends, weight_column(table, spare, rules, expected = TRUE)))
  }
  # Numbers with no usual name may be times, so only an argument makes them weights.
  takes <- isTRUE(rules$weighted) || needs_weights(rules) || all(table$columns[[spare]] %in% 1)
  if (!takes && is.null(rules$weighted)) {
    ask(table, "has a third column of weights or times", "weighted = TRUE", "weighted = FALSE")
  }
  c(ends, if (takes) spare)
}

# As R and pandas save them or read them back, or as numbers before two columns of the same words.
has_row_names <- function(table, columns = table$columns) {
  length(columns) > 2 && (identical(table$header[1], "") || is_counter(columns[[1]]) &&
    (any(table$header[1] %in% c("X", "Unnamed: 0", "...1")) ||
      !holds_numbers(columns[[3]]) && overlap(columns[2:3]) > 0))
}

# Without names, the ends come first, and only weights or constants follow them.
unnamed_ends <- function(table, free, weights) {
  # In a small graph, a column of counts may overlap the ids more than the two ends do each other.
  ends <- leading_ends(table, setdiff(free, weights), lead = 3)
  later <- if (length(free) > 3 && !free[3] %in% weights) table$columns[free[-(1:2)]]
  if (is.null(ends) || any(vapply(later, varies, TRUE)) || lists_subjects(table, ends)) {
    ask(table, "is no matrix, and may list subjects or have its ends elsewhere", "columns =")
  }
  ends
}

# Subjects have a row each. Like measurements, they link no rows.
lists_subjects <- function(table, at) {
  pair <- table$columns[at]
  ids <- pair[[1]]
  names <- name_stems(table$header[at])
  may_be_key <- if (length(names) > 0) length(ids) > 1 else are_codes(pair) && varies(pair[[2]])
  if (!(may_be_key && !anyDuplicated(ids) || has_fractions(ids))) {
    return(FALSE)
  }
  # 64-bit integers compare rightly only as they are spelled.
  if (any(vapply(pair, is.object, TRUE))) pair <- lapply(at, table_labels, table = table)
  names[1] %in% c("id", "sub", "subject", "participant") && names[2] != "parent" ||
    overlap(pair) < 0.1
}

# Whether the first column holds serial numbers, or words of one shape that the second lacks.
are_codes <- function(pair, shapes = lapply(lapply(pair, utils::head, 100), id_shape)) {
  all(diff(as_numbers(replaced(pair[[1]][1:3], "\\D", ""))) %in% 1) ||
    is.character(pair[[1]]) && !varies(shapes[[1]]) && overlap(shapes) == 0
}

# The first two `free` columns. NULL if another pair shares `lead` times as many ids, or if the
# first looks like row numbers. Ends that share none must be alike, and be followed by numbers.
leading_ends <- function(table, free, lead = 1, columns = table$columns[free]) {
  may_be_ids <- function(x) is.atomic(x) && !has_fractions(x) && (varies(x) || !holds_numbers(x))
  ids <- c(columns[1:2], utils::head(Filter(may_be_ids, columns[-(1:2)]), 6))
  shared <- if (length(ids) > 2) utils::combn(lapply(ids, unique), 2, overlap)
  is_clear <- is.null(shared) || all(shared[-1] <= lead * shared[1]) &&
    !(length(ids[[1]]) > 2 && is_counter(ids[[1]])) &&
    (shared[1] > 0 || holds_numbers(ids[[3]]) && holds_numbers(ids[[1]]) == holds_numbers(ids[[2]]))
  if (length(free) > 1 && is_clear) free[1:2]
}

overlap <- function(pair) length(Reduce(intersect, pair)) / max(length(Reduce(union, pair)), 1)
has_fractions <- function(x) rlang::is_bare_double(x) && any(x != trunc(x), na.rm = TRUE)
varies <- function(x) length(x) < 2 || !all(x %in% x[1])
