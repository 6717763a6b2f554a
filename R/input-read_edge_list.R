edge_list_arcs <- function(table, file, label) {
  columns <- if (is.null(file$columns)) {
    edge_columns(table, label)
  } else {
    column_positions(file$columns, table$header, length(table$columns), "columns", label)
  }
  ends <- table$columns[columns[1:2]]
  check_no_gaps(table, columns, label)
  if (is.null(table$header) && is.null(file$text$header)) check_first_row(ends, label)
  coded <- code_vertices(ends[[1]], ends[[2]])
  weights <- if (length(columns) == 3) table_numbers(table, columns[3], label)
  new_arcs(length(coded$names), ends = coded$ends, weights = weights, directed = NA, names = coded$names)
}

edge_columns <- function(table, label) {
  names <- plain_names(table$header)
  columns <- seq_along(table$columns)
  named <- names_edge_columns(names)
  ends <- if (named) usual_ends(names)
  if (length(columns) > 2 && !1 %in% ends && has_row_labels(table, label)) columns <- columns[-1]
  ends <- ends %||% columns[1:2]
  rest <- setdiff(columns, ends)
  weight <- rest[stats::na.omit(match(usual_weight_names, names[rest]))]
  if (length(weight) > 0) {
    return(c(ends, weight[1]))
  }
  if (length(rest) == 1 && is_numeral(table$columns[[rest]][1]) && rest > max(ends)) {
    return(c(ends, rest))
  }
  varying <- vapply(table$columns[rest], function(column) any(column != column[1]), TRUE)
  if (!named && any(varying)) abort_doubtful_columns(table, label)
  ends
}

has_row_labels <- function(table, label) {
  name <- plain_names(table$header[1])
  if (length(name) == 1 && name %in% c("", "x", "id", "n", "no", "row", "index", "unnamed0")) {
    return(!anyDuplicated(table$columns[[1]]))
  }
  if (length(table$line) < 3 || !is_counter(table$columns[[1]])) {
    return(FALSE)
  }
  # Vertices 1, 2, 3, ... with a neighbour and a weight each look just like numbered rows.
  third <- table$columns[[3]]
  if (length(table$columns) == 3 && all_numerals(third)) {
    named_weight <- any(plain_names(table$header[3]) %in% usual_weight_names)
    if (named_weight || all(as_numbers(third) == 1)) {
      return(FALSE)
    }
    if (is.null(usual_ends(table$header))) abort_doubtful_columns(table, label)
  }
  TRUE
}

abort_doubtful_columns <- function(table, label) {
  abort(c(
    "{label} has {length(table$line)} row{?s} and {length(table$columns)} columns. It is no \\
     adjacency matrix, and as an edge list it is not clear which columns hold the edges.",
    i = "Give the two ends and any weight, as in {.code graph_files(columns = c(1, 2))}.",
    i = "{.fn graphs_from_edges} reads a table of many graphs."
  ))
}

# An edge between two names that occur nowhere else, in a file with no other such edge.
check_first_row <- function(ends, label) {
  first <- c(ends[[1]][1], ends[[2]][1])
  if (length(ends[[1]]) < 5 || any(is_numeral(first))) {
    return()
  }
  ids <- unlist(ends)
  alone <- matrix(!ids %in% ids[duplicated(ids)], ncol = 2)
  if (identical(which(alone[, 1] & alone[, 2]), 1L)) {
    abort(c(
      "{label} starts with {.val {first}}, which may be a header or an edge.",
      i = "Say which with {.code graph_files(header = TRUE)} or {.code FALSE}."
    ))
  }
}

column_positions <- function(columns, names, count, arg, label) {
  positions <- if (is.character(columns)) match(columns, names) else columns
  if (anyNA(positions) || any(positions > count)) {
    abort(c(
      "{label} has no column {.val {columns[is.na(positions) | positions > count]}}, which \\
       {.arg {arg}} asks for.",
      i = if (is.null(names)) "It has {count} columns and no header." else "It has {.val {names}}."
    ))
  }
  positions
}

check_no_gaps <- function(table, columns, label) {
  for (column in columns) {
    empty <- match("", table$columns[[column]])
    if (!is.na(empty)) abort("{label} has nothing in column {column} of line {table$line[empty]}.")
  }
}

table_numbers <- function(table, column, label) {
  text <- table$columns[[column]]
  numbers <- as_numbers(text)
  bad <- match(TRUE, is.na(numbers))
  if (!is.na(bad)) abort_no_number(table, column, bad, label)
  # 1,234 is a thousand to some and just over one to others.
  with_comma <- grep(",", text, fixed = TRUE, value = TRUE)
  if (length(with_comma) > 0 && all(grepl("^-?[1-9][0-9]{0,2},[0-9]{3}$", with_comma))) {
    abort(c(
      "{label} has {.val {with_comma[1]}}, whose comma may mark decimals or thousands.",
      i = "Save the numbers with a decimal point and no thousands separator."
    ))
  }
  numbers
}
