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
  later <- free[free > max(ends, 0)]
  has_more <- length(later) > 1 && !later[1] %in% weights
  if (is.null(ends) || are_unlinked(table$columns[ends], table$header[ends]) ||
    has_more && any(vapply(table$columns[later], varies, TRUE))) {
    ask(table, "is no matrix, and may list subjects or have its ends elsewhere", "columns =")
  }
  ends
}

# Ends link their rows, which subjects and their traits, or two measurements, do not.
are_unlinked <- function(pair, names, shapes = lapply(lapply(pair, utils::head, 100), id_shape)) {
  is_key <- function() length(pair[[1]]) > 1 && !anyDuplicated(pair[[1]])
  if (has_fractions(pair[[1]]) || !is.null(names) && is_key()) {
    stems <- name_stems(names)
    overlap(pair) < 0.1 ||
      stems[1] %in% c("id", "sub", "subject", "participant") && stems[2] != "parent"
  } else {
    is.character(pair[[1]]) && is_key() && !varies(shapes[[1]]) && varies(pair[[2]]) &&
      overlap(shapes) == 0
  }
}

# The first two `free` columns, since ends share their ids. NULL if another pair shares `lead` times
# as many, or if the first looks like row numbers.
leading_ends <- function(table, free, lead = 1) {
  columns <- table$columns[free]
  rivals <- Filter(function(x) is.atomic(x) && !has_fractions(x) && varies(x), columns[-(1:2)])
  if (length(rivals) == 0) {
    return(if (length(free) > 1) free[1:2])
  }
  ids <- lapply(c(columns[1:2], utils::head(rivals, 6)), unique)
  shared <- utils::combn(ids, 2, overlap)
  is_clear <- all(shared[-1] <= lead * shared[1]) && (shared[1] > 0 || holds_numbers(rivals[[1]]))
  if (is_clear && !(length(ids[[1]]) > 2 && is_counter(columns[[1]]))) free[1:2]
}

overlap <- function(pair) length(Reduce(intersect, pair)) / max(length(Reduce(union, pair)), 1)
has_fractions <- function(x) rlang::is_bare_double(x) && any(x != trunc(x), na.rm = TRUE)
varies <- function(x) length(x) < 2 || !all(x %in% x[1])
