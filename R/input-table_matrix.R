# A square table of numbers is an adjacency matrix. A labelled or nearly square one counts too, so
# that it is refused as a matrix.
is_matrix_table <- function(table, columns = table$columns[filled_columns(table)]) {
  header <- table$header
  rows <- length(columns[[1]])
  # Only pandas numbers an edge list's columns, and it starts at 0.
  has_labels <- identical(header[1], "") &&
    (!holds_numbers(columns[[1]]) || isTRUE(as_numbers(header[2]) > 0))
  widths <- rows + c(0, 1, -1)[c(rows > 1, rows > 1, rows > 4 & is.null(header))]
  (has_labels || length(columns) %in% widths) &&
    mean(vapply(utils::head(columns[-1], 20), holds_numbers, TRUE)) > 0.75 &&
    (all(columns[[1]] %in% header) || !has_named_ends(header) &&
      (has_labels || rows > 3 || is_small_matrix(table, columns, rows)))
}

# A matrix's labels may happen to be the usual names of ends, as i and j among the letters are.
has_named_ends <- function(header) {
  length(header) <= 8 && !identical(header, c("V1", "V2")) && !is.null(usual_ends(header))
}

# Up to three rows may as well be edges, unless they have a matrix's symmetry and diagonal.
is_small_matrix <- function(table, columns, rows) {
  values <- vapply(utils::tail(columns, rows), as_numbers, numeric(rows))
  is_clear <- isSymmetric(values) && all(diag(values) %in% c(0, NA))
  if (!is_clear && length(columns) == rows && (isSymmetric(values) || all(values %in% 0:1))) {
    ask(table, "may be a matrix or an edge list", 'format = "matrix"', 'format = "edgelist"')
  }
  is_clear
}

# A row or column beyond the square holds labels. The diagonal may hold anything.
table_matrix <- function(table) {
  at <- filled_columns(table)
  first <- table$columns[[at[1]]]
  has_labels <- !holds_numbers(first) || identical(table$header[at[1]], "") ||
    length(at) > length(first) && (is_rising(first) || !is.null(table$header))
  labels <- if (has_labels) id_text(table_labels(table, at[1]))
  at <- at[seq_along(at) > has_labels]
  top <- if (is.null(c(table$header, table$options$header))) unlist(rows_of(table$columns[at], 1))
  numbered <- length(first) > length(at) && is_rising(top)
  if (length(at) != length(first) - numbered) {
    ask(table, "is not square, as with totals, two-mode data or edges", "columns =", "reader =")
  }
  values <- do.call(cbind, lapply(seq_along(at), \(k) table_numbers(table, at[k], k + numbered)))
  if (numbered) values <- values[-1, , drop = FALSE]
  dimnames(values) <- list(labels, id_text(if (numbered) top else table$header[at]))
  if (length(at) > 3) check_margins(table, values, !numbered && !is.null(top))
  values
}

# Labels or totals around a matrix leave it square. A few weights may rise by chance, but they will
# not count up or dwarf the rest.
check_margins <- function(table, values, is_bare, n = nrow(values), top = values[1, -1]) {
  if (is_bare && identical(top, values[-1, 1]) && is_rising(sort(top)) &&
    (is_rising(top) && n > 6 || all(diff(top) == 1) || all(values[-1, -1] <= 1, na.rm = TRUE))) {
    ask(table, "starts with labels or with weights", "header = TRUE", "header = FALSE")
  }
  labels <- unlist(rows_of(dimnames(values), c(1, n)))
  totals <- colSums(values, na.rm = TRUE)
  if (any(apply(values[c(1, n), ], 1, is_margin, values, totals), is_total(labels))) {
    abort("{table$label} starts or ends with totals or means, which must be removed.")
  }
}

# Whether a row holds the sums or the means of the other rows, to within rounding.
is_margin <- function(row, values, totals) {
  is_near <- function(count) isTRUE(all(abs((totals - row) / count - row) < max(abs(row)) / 100))
  is_near(1) || has_fractions(row) && is_near(length(row) - 1) && varies(values)
}

is_rising <- function(cells) {
  length(cells) > 1 && isTRUE(all(as_numbers(cells) %% 1 == 0, diff(as_numbers(cells)) > 0))
}
