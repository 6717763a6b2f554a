# A square table of numbers is an adjacency matrix, and any other is an edge list. `file` holds what
# the user said in graph_files().
table_arcs <- function(table, label, rules, file = list()) {
  is_matrix <- is.null(file$columns) && !identical(file$format, "edgelist") &&
    (!is.null(file$format) || is_matrix_table(table, label))
  arcs <- if (is_matrix) {
    matrix_arcs(table_matrix(table, label, file$text$header), label)
  } else {
    edge_list_arcs(table, label, rules, file)
  }
  replace(arcs, "titles", table$titles)
}

# A spreadsheet may leave empty columns around the table.
filled_columns <- function(table) {
  is_empty <- function(cells) length(cells) > 0 && is_blank(cells[1]) && all(is_blank(cells))
  which(nzchar(table$header %||% "") | !vapply(table$columns, is_empty, TRUE))
}

# Nearly square or labelled tables count too, so that they are refused as matrices.
is_matrix_table <- function(table, label) {
  if (!is.null(usual_ends(table$header)) && !identical(table$header, c("V1", "V2"))) {
    return(FALSE)
  }
  columns <- table$columns[filled_columns(table)]
  rows <- length(columns[[1]])
  extra <- length(columns) - rows
  has_labels <- identical(table$header[1], "") && !holds_numbers(columns[[1]])
  is_numeric <- function(cells) holds_numbers(cells) || all(is_blank(cells))
  rows > 1 && (has_labels || abs(extra) <= 1) &&
    mean(vapply(columns[-1], is_numeric, TRUE)) > 0.75 &&
    (has_labels || length(columns) > 4 || (extra >= 0 && is_small_matrix(table, columns, label)))
}

# Up to three rows may as well be edges, unless they have a matrix's labels or symmetry.
is_small_matrix <- function(table, columns, label) {
  rows <- length(columns[[1]])
  values <- vapply(utils::tail(columns, rows), as_numbers, numeric(rows))
  is_clear <- rows > 3 || (isSymmetric(values) && all(diag(values) %in% c(0, NA))) ||
    setequal(table$header[-1], columns[[1]])
  if (!is_clear && length(columns) == rows && (isSymmetric(values) || all(values %in% 0:1))) {
    ask(table, "may be a matrix or an edge list", 'format = "matrix"', 'format = "edgelist"')
  }
  is_clear
}

# A row or column beyond the square holds labels. The diagonal may hold anything.
table_matrix <- function(table, label, header = NULL) {
  at <- filled_columns(table)
  first <- table$columns[[at[1]]]
  rows <- length(first)
  has_labels <- !holds_numbers(first) || (length(at) == rows + 1 && !anyDuplicated(first) &&
    (!is.null(table$header) || is_rising(first)))
  labels <- if (has_labels) id_text(table_labels(table, at[1]))
  if (has_labels) at <- at[-1]
  top <- as_numbers(unlist(rows_of(table$columns[at], 1)))
  may_be_names <- is.null(c(header, table$header)) && is_rising(top[-1])
  numbered <- may_be_names && rows == length(at) + 1 && is_rising(top)
  if (length(at) != rows - numbered) {
    doubt <- "has {rows} row{?s} and {length(at)} columns, as with totals, two-mode data or edges"
    ask(table, doubt, "columns =", "reader =")
  }
  column <- function(k) table_numbers(table, at[k], label, exempt = k + numbered)
  values <- do.call(cbind, lapply(seq_along(at), column))[seq_along(at) + numbered, , drop = FALSE]
  if (may_be_names && !numbered && rows > 3 && starts_like_labels(values)) {
    ask(table, "starts with labels or with weights", "header = TRUE", "header = FALSE")
  }
  dimnames(values) <- list(labels, id_text(if (numbered) top else table$header[at]))
  if (ends_in_totals(values)) abort("{label} ends with totals, which must be removed.")
  values
}

# A few rising weights may be chance, unless they count up or dwarf the rest.
starts_like_labels <- function(values, top = values[1, -1]) {
  identical(top, values[-1, 1]) &&
    (length(top) > 5 || all(diff(top) == 1) || all(abs(values[-1, -1]) <= 1, na.rm = TRUE))
}

ends_in_totals <- function(values, n = nrow(values)) {
  sums <- colSums(values[-n, , drop = FALSE], na.rm = TRUE)
  n > 3 && (any(is_total(c(rownames(values)[n], colnames(values)[n]))) ||
    (sums[n] != 0 && isTRUE(all.equal(sums, values[n, ], tolerance = 1e-3))))
}

is_total <- function(ids) has_match(ids, "^(?i)(?:(?:grand |row |col\\w* )?(?:total|sum)s?):?$")
