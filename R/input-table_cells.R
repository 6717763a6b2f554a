# What the cells of a table hold, whether read_table() or frame_table() made it.

missing_marks <- c("", "NA", "NaN", "nan", "N/A", "n/a", "#N/A", "<NA>", "NULL", "null", "None")

frame_table <- function(frame) {
  columns <- unname(as.list(if (is.matrix(frame)) as.data.frame(frame) else frame))
  list(columns = columns, header = colnames(frame), titles = 0, place = function(i) paste("row", i))
}

is_blank <- function(cells) if (is.character(cells)) is.na(cells) | cells == "" else is.na(cells)

# Accepts a decimal comma, which reaches a cell only where commas separate nothing.
as_numbers <- function(cells) {
  if (!is.character(cells) && !is.factor(cells)) {
    return(as.numeric(cells))
  }
  numbers <- rep(1:0, each = 3)[match(cells, c("TRUE", "True", "true", "FALSE", "False", "false"))]
  # Each cell that as.numeric() warns of costs more than the test that spares it.
  at <- which(has_match(cells, "^\\s*[-+]?(?:[.,]?\\d|[Ii]nf$)"))
  replace(numbers, at, suppressWarnings(as.numeric(chartr(",", ".", cells[at]))))
}

is_numeral <- function(cells) !is.na(as_numbers(cells))

# By its first cells, and in spite of a few bad ones, which must be pointed out and not passed over.
holds_numbers <- function(cells) {
  first <- cells[seq_len(min(length(cells), 100))]
  is.atomic(cells) && !inherits(cells, c("Date", "POSIXt")) &&
    isTRUE(mean(is_numeral(first[!first %in% c(NA, missing_marks)])) > 0.5)
}

is_rising <- function(cells) isTRUE(all(as_numbers(cells) %% 1 == 0, diff(as_numbers(cells)) > 0))

is_counter <- function(cells) {
  is.atomic(cells) && cells[1] %in% 0:1 && isTRUE(all(diff(as_numbers(cells)) == 1))
}

# fread() types a column of integers without loss. Any other is taken as it is spelled.
table_labels <- function(table, j) {
  cells <- table$columns[[j]]
  is_exact <- is.character(cells) || (is.integer(cells) && !is.object(cells) && !anyNA(cells))
  if (is_exact || is.null(table$text)) cells else table$text(j)
}

# `exempt` is a row that may hold anything.
table_numbers <- function(table, j, label, exempt = 0) {
  cells <- table$columns[[j]]
  numbers <- as_numbers(if (is.object(cells)) table_labels(table, j) else cells)
  if (anyNA(numbers) && length(bad <- setdiff(which(is.na(numbers)), exempt)) > 0) {
    cell <- table_labels(table, j)[bad[1]]
    what <- if (is_blank(cell)) "an empty or missing cell" else "{.val {cell}}"
    abort(paste("{label} has", what, "on {table$place(bad[1])}, where a number belongs."))
  }
  # 1,234 is a thousand to some and just over one to others, and so is 1.234 beside 2,5.
  commas <- if (is.character(cells)) cells[has_match(cells, ",")]
  are_thousands <- all(has_match(commas, "^-?[1-9]\\d{0,2},\\d{3}$"))
  if (length(commas) > 0 && (are_thousands || any(has_match(cells, "\\.")))) {
    abort("{label} has {.val {commas[1]}}. Save it with a decimal point and no mark for thousands.")
  }
  numbers
}

column_positions <- function(columns, names, count, arg, label) {
  known <- names %||% sprintf("V%d", seq_len(count))
  positions <- if (is.character(columns)) match(columns, known) else columns
  if (anyNA(positions) || any(positions > count)) {
    abort(c(
      "{label} has no column or attribute {.val {columns[is.na(positions) | positions > count]}}, \\
       which {.arg {arg}} asks for.",
      i = if (length(names) > 0) "It has {.val {names}}." else "It has {count}, without names."
    ))
  }
  positions
}

# Shows a `doubt` about the caller's `label`, the first lines, and the arguments that settle it.
ask <- function(table, doubt, ...) {
  first <- strtrim(utils::head(table$first %||% toString(table$header), 3), 60)
  shown <- rlang::set_names(sprintf("{first[%d]}", which(nzchar(first))), " ")
  advice <- "Settle it with {.or {.code {settings}}}, as {.code ?graph_files} describes."
  scope <- rlang::env(parent.frame(), first = first, settings = c(...))
  abort(c(paste0("{label} ", doubt, "."), shown, i = advice), .envir = scope)
}
