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
  texts <- if (is.null(integers)) coded$names
  if ("" %in% texts || is.null(integers) && anyNA(sides, TRUE) && length(table$options$na) == 0) {
    row <- which(is_blank(sides[[1]]) | is_blank(sides[[2]]))[1]
    ask(table, paste("has an end missing in", table$place(row)), 'na = c("", "NA")')
  }
  if (!is.null(table$text) && nrow(coded$ends) > 0) {
    if (is.null(table$options$header)) check_first_row(table, at, coded$ends, coded$names, texts)
    if (!is.null(texts)) check_ids(table, coded$ends, texts)
  }
  coded
}

# A header is in doubt if its names are like vertices. A first edge is in doubt if it counts the
# others, or if it touches none of them and is the only one of its kind.
check_first_row <- function(table, at, ends, ids, texts) {
  header <- table$header
  first <- if (is.null(header)) as_numbers(unlist(rows_of(table$columns, 1)))
  is_doubtful <- if (!is.null(header)) {
    any(header[at] %in% texts, id_shape(header[at]) %in% c("0", id_shape(texts[1:100]))) &&
      !has_row_names(table) && length(named_weights(table, list())) == 0
  } else if (!anyNA(first[at])) {
    any((nrow(ends) - 1) %in% outer(first[-1], 1:2)) && all(first[1] >= as_numbers(ids[ends[-1, ]]))
  } else {
    alone <- which(rowSums(array(tabulate(ends)[ends], dim(ends))) == 2)
    is_like_others <- function() all(id_shape(ids[ends[1, ]]) %in% id_shape(ids[-ends[1, ]]))
    nrow(ends) > 1 && 1 %in% alone && (length(alone) == 1 || !is_like_others())
  }
  if (isTRUE(is_doubtful)) {
    ask(table, "starts with an edge, a header or counts", "header = TRUE", "header = FALSE")
  }
}

# NA may be Namibia, but hardly beside lone vertices or plain numbers. First rows of another kind
# than the rest may be counts or units, and "#2" a comment unless such ids end edges too.
check_ids <- function(table, ends, ids) {
  counts <- tabulate(ends, length(ids))
  only_in <- function(rows) tabulate(ends[rows, ], length(ids)) == counts & counts > 0
  kinds <- has_match(ids, "^[\\w\\x80-\\xff]") + has_match(ids, "^(?:0|[1-9]\\d*)$")
  is_gap <- function(id) all(kinds[-id] == 2) || 1 %in% counts[ends[, 2:1][ends == id]]
  top <- only_in(seq_len(min(nrow(ends) %/% 3, 2))) & !isFALSE(table$options$header)
  is_odd <- top & !kinds %in% kinds[!top] & (all(top[ends[1, ]]) | all(kinds[!top] == 2))
  gaps <- Filter(is_gap, which(ids %in% missing_marks))
  odd <- c(ids[gaps], ids[is_odd %in% TRUE], Filter(is_total, ids[only_in(nrow(ends))]))
  if (length(odd) > 0 && is.null(table$options$na)) {
    doubt <- sprintf('has "%s", as a vertex, a missing value, a header, counts or totals', odd[1])
    ask(table, doubt, "na = character()", sprintf('na = "%s"', odd[1]))
  }
  marked <- which(counts > 0 & (startsWith(ids, "#") | startsWith(ids, "%")))
  if (length(marked) > 0 && !any(marked %in% ends[, 2]) && is.null(table$options$comment)) {
    doubt <- paste("has a comment or a row on", table$place(which(ends[, 1] %in% marked)[1]))
    ask(table, doubt, 'comment = "#"', 'comment = ""')
  }
}
