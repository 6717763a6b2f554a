# Tells an adjacency matrix from an edge list, and gives the arcs of either. `file` holds what the
# user said in graph_files().
table_arcs <- function(table, label, rules, file = list()) {
  is_list <- identical(file$format, "edgelist") || !is.null(file$columns) ||
    (is.null(file$format) && !is_matrix_table(table, label))
  arcs <- if (is_list) {
    edge_list_arcs(table, label, rules, file)
  } else {
    matrix_arcs(table_matrix(table, label, file$text$header), label)
  }
  arcs$titles <- table$titles
  arcs
}

# A spreadsheet may leave empty columns around the table.
filled_columns <- function(table) {
  is_empty <- function(cells) length(cells) > 0 && is_blank(cells[1]) && all(is_blank(cells))
  named <- nzchar(table$header %||% character(length(table$columns)))
  which(named | !vapply(table$columns, is_empty, TRUE))
}

is_matrix_table <- function(table, label) {
  if (!is.null(usual_ends(table$header)) && !identical(table$header, c("V1", "V2"))) {
    return(FALSE)
  }
  columns <- table$columns[filled_columns(table)]
  rows <- length(columns[[1]])
  has_labels <- identical(table$header[1], "") && !holds_numbers(columns[[1]])
  if (rows < 2 || !(has_labels || abs(length(columns) - rows) <= 1)) {
    return(FALSE)
  }
  numeric <- vapply(columns[-1], function(cells) holds_numbers(cells) || all(is_blank(cells)), TRUE)
  mean(numeric) > 0.75 && (has_labels || length(columns) > 4 ||
    (length(columns) >= rows && (rows == 4 || is_small_matrix(table, columns, label))))
}

is_small_matrix <- function(table, columns, label) {
  rows <- length(columns[[1]])
  values <- vapply(utils::tail(columns, rows), as_numbers, numeric(rows))
  symmetric <- isSymmetric(values)
  named_alike <- setequal(utils::tail(table$header, rows), columns[[1]]) && length(columns) > rows
  if (named_alike || (symmetric && all(diag(values) %in% c(0, NA)))) {
    return(TRUE)
  }
  if (length(columns) == rows && (symmetric || all(values %in% 0:1))) {
    abort_doubt(table, c(
      "{label} may be a small adjacency matrix or a short edge list.",
      i = "Say which with {.code graph_files(format = \"matrix\")} or {.val edgelist}."
    ))
  }
  FALSE
}

# The diagonal may hold anything.
table_matrix <- function(table, label, header = NULL) {
  at <- filled_columns(table)
  rows <- length(table$columns[[1]])
  first <- table$columns[[at[1]]]
  has_labels <- !holds_numbers(first) || (length(at) == rows + 1 && !anyDuplicated(first) &&
    (!is.null(table$header) || is_rising(as_numbers(first))))
  labels <- if (has_labels) id_text(table_labels(table, at[1]))
  if (has_labels) at <- at[-1]
  # Numbers may name the columns, in one line more than a matrix has.
  top <- as_numbers(unlist(rows_of(table$columns[at], 1)))
  numbered <- is.null(c(header, table$header)) && rows == length(at) + 1 && is_rising(top)
  if (length(at) != rows - numbered) {
    abort_doubt(table, c(
      "{label} has {rows} row{?s} and {length(at)} columns, so it is no adjacency matrix.",
      i = "Remove any totals, read two-mode data through {.code graph_files(reader = )}, or name \\
           the ends of an edge list with {.code graph_files(columns = )}."
    ))
  }
  values <- vapply(seq_along(at), function(k) {
    table_numbers(table, at[k], label, exempt = k + numbered)
  }, numeric(rows))
  if (numbered) values <- values[-1, ]
  names <- id_text(if (numbered) top else table$header[at])
  values <- matrix(values, length(at), dimnames = list(labels, names))
  check_margins(values, table, label, is.null(header) && length(names) == 0)
  values
}

check_margins <- function(values, table, label, may_hide_labels) {
  n <- nrow(values)
  if (n < 4) {
    return()
  }
  top <- values[1, -1]
  if (may_hide_labels && is_rising(top) && identical(top, values[-1, 1]) &&
    (n > 6 || all(diff(top) == 1) || all(abs(values[-1, -1]) <= 1, na.rm = TRUE))) {
    abort_doubt(table, c(
      "{label} has a first row and column that may be labels or weights.",
      i = "Say which with {.code graph_files(header = TRUE)} or {.code FALSE}."
    ))
  }
  sums <- unname(colSums(values[-n, ], na.rm = TRUE))
  are_sums <- sums[n] != 0 && isTRUE(all.equal(sums, unname(values[n, ]), tolerance = 1e-3))
  if (are_sums || any(is_total(c(rownames(values)[n], colnames(values)[n])))) {
    abort("{label} ends with a row or column of totals, which must be removed.")
  }
}

is_total <- function(ids) has_match(ids, "^(?i)(?:(?:grand |row |col\\w* )?(?:total|sum)s?):?$")
