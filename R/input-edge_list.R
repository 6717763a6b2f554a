# The arcs of a table, which holds an adjacency matrix or lists one graph's edges.
table_arcs <- function(table, rules, format = NULL, columns = NULL) {
  if (is.null(columns) && (if (is.null(format)) is_matrix_table(table) else format == "matrix")) {
    arcs <- matrix_arcs(table_matrix(table), table$label)
  } else {
    at <- edge_list_columns(table, rules, columns)
    coded <- table_ends(table, at[1:2])
    weights <- if (length(at) == 3) table_numbers(table, at[3], exempt = lone_rows(coded$ends))
    arcs <- row_arcs(coded$ends, coded$names, weights, are_arcs(table, rules))
  }
  replace(arcs, "titles", table$titles)
}

# The ends in two columns, as code_vertices() gives them.
table_ends <- function(table, at, known = NULL) {
  integers <- as_integers(table$columns[at])
  sides <- integers %||% lapply(at, table_labels, table = table)
  coded <- code_vertices(sides[[1]], sides[[2]], known, table$options$na)
  # The ids, unless all are integers. But a lone negative one may stand for no vertex.
  words <- if (is.null(integers) || sum(has_match(coded$names[1:2], "^-")) == 1) coded$names
  if ("" %in% words || is.null(integers) && anyNA(sides, TRUE) && length(table$options$na) == 0) {
    row <- which(is_blank(sides[[1]]) | is_blank(sides[[2]]))[1]
    ask(table, paste("has an end missing in", table$place(row)), 'na = c("", "NA")')
  }
  if (!is.null(table$text) && nrow(coded$ends) > 0) {
    coded <- c(coded, list(at = at, words = words))
    if (is.null(table$options$header)) check_first_row(table, coded)
    if (is.null(table$options$comment)) check_comments(table, coded)
    if (is.null(table$options$na)) check_strays(table, coded)
  }
  coded
}
