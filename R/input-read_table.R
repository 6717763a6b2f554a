# Delimited text as a table. fread() splits and types the fields, but is told the separator and the
# first line, since its own guesses drop rows without a word.

# Enough lines to see past the titles.
head_size <- 40

# Gives the `columns`, the `header` or NULL, the number of `titles`, and the `first` lines.
# `text(j)` gives a column as it is spelled, and `place(row)` a row's line.
read_table <- function(path, start, label, options) {
  # Numbers need none of the passes over the text, which take longer than fread() itself.
  if (is.null(c(options$comment, options$encoding)) && ends_in_numbers(start, path)) {
    table <- tryCatch(split_table(start, label, options, path), error = function(error) NULL)
    if (isTRUE(table$is_numeric)) {
      return(table)
    }
  }
  split_table(read_text(path, label, options$encoding), label, options)
}

ends_in_numbers <- function(start, path) {
  pattern <- sprintf("^(?:\n*+.++){%d}\n[-+.,;|eE\\d\\h]++\n.", head_size)
  has_match(start, pattern) && !has_match(path, "(?i)\\.(?:gz|bz2|xz)$")
}

# With a `path`, `text` is only the start of that file.
split_table <- function(text, label, options, path = NULL) {
  text <- without_empty_rows(text, options$comment)
  if (has_match(text, "\\}\\h*\n")) text <- with_dictionaries_spread(replaced(text, " +\n", "\n"))
  layout <- table_layout(text, label)
  if (is.null(options$comment) && has_match(text, "(?m)^\\h*[#%]")) {
    text <- without_other_comments(text, layout, label)
    layout <- table_layout(text, label)
  }
  top <- table_top(layout, options, label)
  # Files that were joined end to end repeat their header.
  if (is.null(path) && !is.null(top$header) && !any(is_numeral(top$header))) {
    text <- replaced(text, paste0("\n\\K\\Q", layout$lines[top$skip], "\\E(?=\n)"), "")
  }
  read <- function(...) read_fields(if (is.null(path)) text, path, layout, top$skip, ...)
  columns <- if (top$skip == length(layout$lines)) {
    rep(list(character()), layout$width)
  } else {
    # A warning may be about types alone, and if not, it comes again.
    tryCatch(read(), error = function(error) read(colClasses = "character"))
  }
  table <- list(
    columns = columns, header = top$header, titles = top$titles, first = layout$lines,
    is_numeric = all(vapply(columns, is.numeric, TRUE)) && !anyNA(columns, recursive = TRUE) &&
      isTRUE(as_numbers(top$first_cell) == columns[[1]][1]),
    text = function(j) read(select = j, colClasses = "character")[[1]],
    place = function(row) paste("line", setdiff(which(nzchar(text_lines(text))), 0:top$skip)[row])
  )
  without_overflow(table, layout, label)
}

# Their line feeds stay, so that lines keep their numbers.
without_empty_rows <- function(text, mark) {
  comment <- if (is.null(mark)) {
    "|\\h*\"?[#%](?:[\\h#%].*|[,;]*)"
  } else if (nzchar(mark)) {
    paste0("|\\h*\\Q", mark, "\\E.*")
  }
  replaced(text, paste0("(?m)^(?:(?:[\\h,;|]|\"\")++", comment, ")$"), "")
}

read_fields <- function(text, path, layout, skip, ...) {
  if (layout$separator == " " && !is.null(text)) text <- replaced(text, "\t", " ")
  columns <- strictly(data.table::fread(
    text = text, file = path, skip = skip, sep = layout$separator, dec = ".", header = FALSE,
    fill = TRUE, blank.lines.skip = TRUE, na.strings = NULL, keepLeadingZeros = TRUE,
    integer64 = "character", logical01 = FALSE, encoding = "UTF-8", nThread = 1,
    showProgress = FALSE, data.table = FALSE, ...
  ))
  # With a stray quote, fread() may take each line for one field.
  if (length(columns) == 1 && !"select" %in% ...names()) stop("It has an open quote.")
  has_quotes <- !is.null(text) && has_match(text, "\"\"")
  lapply(unname(unclass(columns)), function(cells) {
    if (is.character(cells) && anyNA(cells)) cells[is.na(cells)] <- ""
    if (is.character(cells) && has_quotes) as_utf8(replaced(cells, "\"\"", "\"")) else cells
  })
}

count_fields <- function(lines, separator) {
  lines <- replaced(lines, "\"[^\"]*\"", "x")
  if (separator == " ") lines <- replaced(replaced(lines, "^\\h+|\\h+$", ""), "\\h+", " ")
  nchar(replaced(lines, paste0("[^", separator, "]+"), ""), "bytes") + 1
}

# The first `lines`, the `separator` that splits most of them alike, and the `width` that it gives.
table_layout <- function(text, label) {
  size <- regexpr(sprintf("^(?:\n*+[^\n]++){1,%d}", head_size), text, perl = TRUE, useBytes = TRUE)
  if (size < 0) abort("{label} has no rows.")
  lines <- text_lines(substr(text, 1, attr(size, "match.length")))
  lines <- lines[cumsum(nzchar(lines)) - nzchar(lines) < head_size]
  filled <- lines[nzchar(lines)]
  # Titles are at the top, so the later lines decide.
  later <- seq_along(filled) > length(filled) %/% 2
  spaced_numbers <- has_match(filled[later], "^(?=.*\\S )(?:\\h*+[-+\\d.,eE]*\\d(?:\\h|$))+\\h*$")
  unquoted <- replaced(filled[later], "\"[^\"]*\"", "")
  splits <- function(mark) sum(grepl(mark, unquoted, fixed = TRUE)) > length(unquoted) / 2
  best_fit <- function(separator) max(tabulate(count_fields(filled, separator))[-1], 0)
  marks <- if (mean(spaced_numbers) <= 0.5) Filter(splits, c("\t", ";", ",", "|"))
  if (length(marks) > 1) marks <- marks[which.max(vapply(marks, best_fit, 0))]
  separator <- c(marks, " ")[1]
  counts <- count_fields(lines, separator)
  width <- which.max(tabulate(counts[nzchar(lines)][later]))
  if (width < 2) abort("{label} has no table with two columns or more.")
  list(lines = lines, counts = counts, separator = separator, width = width)
}

# "#tag,user" may be a comment or a row. It is a comment if it does not fit the table.
without_other_comments <- function(text, layout, label) {
  lines <- text_lines(text)
  marked <- which(has_match(lines, "^\\h*[#%]"))
  fits <- count_fields(lines[marked], layout$separator) == layout$width
  lines[marked[!fits]] <- ""
  doubtful <- setdiff(marked[fits], match(TRUE, nzchar(lines)))
  marks_ids <- any(has_match(lines, paste0("[", layout$separator, "]\"?[#%]\\w")))
  if (length(doubtful) > 0 && !marks_ids) {
    abort(c(
      "{label} has a line, {doubtful[1]}, that may be a comment or a row.",
      i = "Say which with {.code comment = \"#\"} or {.code comment = \"\"}."
    ))
  }
  as_text(lines)
}

# networkx writes each edge's attributes as a Python dictionary. Those with numbers become columns.
with_dictionaries_spread <- function(text) {
  separator <- matches_in(text, "(?m).(?=\\{(?:'.*)?\\}$)")[1]
  if (is.na(separator)) {
    return(text)
  }
  lines <- text_lines(replaced(text, "\\b(?:np|numpy)\\.\\w+\\(", ""))
  lines <- lines[nzchar(lines)]
  keys <- unique(matches_in(lines, "(?<=')[^',\\h]+(?=': [-\\d])"))
  values <- lapply(sprintf("^.*'\\Q%s\\E': ([^,)}]+).*|.*", keys), function(key) {
    sub("^$", "NA", sub(key, "\\1", lines, perl = TRUE))
  })
  rows <- do.call(paste, c(list(sub(".\\{('.*)?\\}$", "", lines)), values, sep = separator))
  as_text(c(paste(c("networkx_from", "networkx_to", keys), collapse = separator), rows))
}

# Cells beyond the table's width, or whole rows inside one cell, mean that a row is broken.
without_overflow <- function(table, layout, label) {
  rows_inside <- paste0("\n.*[", layout$separator, "]")
  for (j in seq_along(table$columns)) {
    cells <- table$columns[[j]]
    swallows <- if (is.character(cells)) has_match(unique(cells), rows_inside)
    if (any(swallows)) swallows <- has_match(cells, rows_inside)
    row <- match(TRUE, if (j > layout$width) !is_blank(cells) else swallows)
    if (!is.na(row)) {
      abort("{label} has {layout$width} columns, but {table$place(row)} has more or an open quote.")
    }
  }
  table$columns <- table$columns[seq_len(min(layout$width, length(table$columns)))]
  table
}
