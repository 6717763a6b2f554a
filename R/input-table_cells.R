# A table has `columns`, a `header` or NULL, the `label` and `options` of its file, and `place(row)`
# for messages. Where it was read from text, `text(j)` gives a column as it is spelled.

frame_table <- function(frame, label, options = NULL) {
  list(
    columns = unname(as.list(if (is.matrix(frame)) as.data.frame(frame) else frame)), titles = 0,
    header = colnames(frame), label = label, options = options, place = \(row) paste("row", row)
  )
}

# Shows a `doubt`, the table's first lines, and the arguments that settle it.
ask <- function(table, doubt, ...) {
  first <- strtrim(utils::head(table$lines %||% toString(table$header), 3), 60)
  advice <- paste("Settle it with", paste0("`", c(...), "`", collapse = " or "))
  lines <- c(paste0(table$label, " ", doubt, "."), paste(" ", first[nzchar(first)]), advice)
  mark <- if (!is.null(table$text)) setdiff(table$options$comment %||% "# ", "")
  skipping <- sprintf(", or put `%s` before a line to skip it", mark)
  abort_problem(paste0(paste(lines, collapse = "\n"), skipping, ". See `?graph_files`."))
}

missing_marks <- c("", scan(what = "", na.strings = NULL, quiet = TRUE, text = "
  NA na NaN nan N/A n/a #N/A <NA> NULL null None none missing unknown #REF! \\N - . ?"))

is_blank <- function(cells) if (is.character(cells)) is.na(cells) | cells == "" else is.na(cells)

# Accepts a decimal comma, which reaches a cell only where commas separate nothing.
as_numbers <- function(cells) {
  if (!is.character(cells) && !is.factor(cells)) {
    return(as.numeric(cells))
  }
  numbers <- rep(1:0, each = 3)[match(cells, c("TRUE", "True", "true", "FALSE", "False", "false"))]
  # Each cell that as.numeric() warns of costs more than the test that spares it.
  at <- which(has_match(cells, "^\\s*[-+]?(?:[.,]?\\d|[Ii]nf$)"))
  replace(numbers, at, suppressWarnings(as.numeric(replaced(cells[at], ",", "."))))
}

is_numeral <- function(cells) !is.na(as_numbers(cells))

# By its first cells, and in spite of a few bad ones, which must be pointed out and not passed over.
holds_numbers <- function(cells, first = cells[seq_len(min(length(cells), 100))]) {
  is_text <- is.character(cells) || is.factor(cells)
  is_text && isTRUE(mean(is_numeral(first[!first %in% c(NA, missing_marks)])) > 0.5) ||
    (is.numeric(cells) || is.logical(cells)) && !all(is.na(first))
}

is_counter <- function(cells) {
  is.atomic(cells) && cells[1] %in% 0:1 && isTRUE(all(diff(as_numbers(cells)) == 1))
}

# A spreadsheet may leave empty columns around the table.
filled_columns <- function(table) {
  is_empty <- function(cells) length(cells) > 0 && is_blank(cells[1]) && all(is_blank(cells))
  which(nzchar(table$header %||% "") | !vapply(table$columns, is_empty, TRUE))
}

# fread() types a column of integers without loss. Any other is taken as it is spelled.
table_labels <- function(table, j, cells = table$columns[[j]]) {
  is_exact <- is.character(cells) || (rlang::is_bare_integer(cells) && !anyNA(cells))
  if (is_exact || is.null(table$text)) cells else table$text(j)
}

# The `exempt` rows may hold anything.
table_numbers <- function(table, j, exempt = NULL, cells = table$columns[[j]]) {
  numbers <- as_numbers(if (is.object(cells)) table_labels(table, j) else cells)
  if (anyNA(numbers) && length(bad <- setdiff(which(is.na(numbers)), exempt)) > 0) {
    cell <- table_labels(table, j)[bad[1]]
    what <- if (is_blank(cell)) "an empty or missing cell" else "{.val {cell}}"
    abort(paste("{table$label} has", what, "on {table$place(bad[1])}, where a number belongs."))
  }
  # 1,234 is a thousand to some and just over one to others, and so is 1.234 beside 2,5.
  commas <- if (is.character(cells)) cells[has_match(cells, ",")]
  if (length(commas) > 0 &&
    (all(has_match(commas, "^-?[1-9]\\d{0,2},\\d{3}$")) || any(has_match(cells, "\\.")))) {
    abort("{table$label} has {.val {commas[1]}}. Use a decimal point and no mark for thousands.")
  }
  numbers
}
