# Delimited text as a table. The first lines give the separator, the width and the header. fread()
# is told these, since its own guesses drop rows without a word, and it splits and types the rest.

# Enough lines to see past the titles.
head_size <- 40

# Gives the `columns`, the `header` or NULL, the number of `titles`, and the `first` lines.
# `text(j)` gives a column as it is spelled, and `place(row)` a row's line.
read_table <- function(path, start, label, options) {
  # Tidying the text takes twice as long as the rest, and a long file of numbers needs none.
  head <- first_match(start, sprintf("^(?:\n*+.++){%d}\n[-+.,;|eE\\d\\h]++\n(?=.)", head_size))
  is_plain <- length(head) > 0 && is.null(c(options$comment, options$encoding)) &&
    !has_match(path, "(?i)\\.(?:gz|bz2|xz)$")
  raw <- if (is_plain) tryCatch(split_table(head, label, options, path), error = function(e) NULL)
  if (isTRUE(raw$is_numeric)) {
    return(raw)
  }
  split_table(read_text(path, label, options$encoding), label, options)
}

# With a `path`, `text` is only the start of that file. Dropped lines stay as empty ones, so that
# the others keep their numbers.
split_table <- function(text, label, options, path = NULL) {
  text <- without_comments(replaced(text, "(?m)^(?:[\\h,;|]|\"\")++$", ""), options$comment, label)
  if (has_match(text, "\\{(?:'.*)?\\}\\h*\n")) text <- with_dictionaries_spread(text)
  layout <- table_layout(text, label)
  top <- table_top(layout, options, label)
  # Files that were joined end to end repeat their header.
  if (is.null(path) && !is.null(top$header) && !any(is_numeral(top$header))) {
    text <- replaced(text, paste0("\n\\K\\Q", layout$lines[top$rows], "\\E(?=\n)"), "")
  }
  skip <- c(0, layout$numbers)[top$rows + 1]
  read <- function(...) read_fields(if (is.null(path)) text, path, layout$separator, skip, ...)
  columns <- rep(list(character()), layout$width)
  if (top$rows < length(layout$lines)) {
    # A warning may be about types alone, and if not, it comes again.
    columns <- tryCatch(read(), error = function(error) read(colClasses = "character"))
  }
  place <- function(row) paste("line", setdiff(which(nzchar(text_lines(text))), 0:skip)[row])
  list(
    columns = without_overflow(columns, layout, place, label), header = top$header,
    titles = top$titles, first = layout$lines, place = place,
    text = function(j) read(select = j, colClasses = "character")[[1]],
    is_numeric = all(vapply(columns, is.numeric, TRUE)) && !anyNA(columns, recursive = TRUE) &&
      isTRUE(as_numbers(top$first_cell) == columns[[1]][1])
  )
}

# With no `mark`, "# a note" is a comment, and so is "#note" if it has not the table's width.
without_comments <- function(text, mark, label) {
  if (!is.null(mark)) {
    return(if (nzchar(mark)) replaced(text, paste0("(?m)^\\h*\\Q", mark, "\\E.*"), "") else text)
  }
  text <- replaced(text, "(?m)^\\h*\"?[#%](?:[\\h#%].*|[,;]*)$", "")
  if (!has_match(text, "(?m)^\\h*[#%]")) {
    return(text)
  }
  layout <- table_layout(text, label)
  lines <- text_lines(text)
  marked <- which(has_match(lines, "^\\h*[#%]"))
  fits <- count_fields(lines[marked], layout$separator) == layout$width
  lines[marked[!fits]] <- ""
  doubtful <- setdiff(marked[fits], match(TRUE, nzchar(lines)))
  if (length(doubtful) > 0 && !has_match(text, paste0("[", layout$separator, "]\"?[#%]\\w"))) {
    ask(NULL, "has a comment or a row on line {doubtful[1]}", 'comment = "#"', 'comment = ""')
  }
  as_text(lines)
}

# networkx writes each edge's attributes as a Python dictionary. Those with numbers become columns.
with_dictionaries_spread <- function(text) {
  lines <- Filter(nzchar, text_lines(replaced(text, "\\b(?:np|numpy)\\.\\w+\\(", "")))
  separator <- matches_in(lines, ".(?=\\{(?:'.*)?\\}\\h*$)")[1]
  keys <- unique(matches_in(lines, "(?<=')[^',\\h]+(?=': [-\\d])"))
  values <- lapply(sprintf("^.*'\\Q%s\\E': ([^,)}]+).*|.*", keys), function(key) {
    sub("^$", "NA", sub(key, "\\1", lines, perl = TRUE))
  })
  rows <- do.call(paste, c(list(sub(".\\{('.*)?\\}\\s*$", "", lines)), values, sep = separator))
  as_text(c(paste(c("networkx_from", "networkx_to", keys), collapse = separator), rows))
}

# The first `lines` and their `numbers`, the `separator` that splits most of them alike, the
# `counts` of fields that it gives, and the usual count or `width`.
table_layout <- function(text, label) {
  lines <- text_lines(first_match(text, sprintf("^(?:\n*+.++){0,%d}", head_size)))
  numbers <- which(nzchar(lines))
  lines <- lines[numbers]
  # Titles are at the top, so the later lines decide.
  later <- seq_along(lines) > length(lines) %/% 2
  # The comma in "5 6 2,5" marks decimals.
  spaced_numbers <- has_match(lines[later], "^(?=.*\\S )(?:\\h*+[-+\\d.,eE]*\\d(?:\\h|$))+\\h*$")
  unquoted <- replaced(lines[later][!spaced_numbers], "\"[^\"]*\"", "")
  splits <- function(mark) sum(grepl(mark, unquoted, fixed = TRUE)) > sum(later) / 2
  fit <- function(mark) max(tabulate(count_fields(lines, mark))[-1])
  marks <- Filter(splits, c("\t", ";", ",", "|"))
  separator <- if (length(marks) > 1) marks[which.max(vapply(marks, fit, 0))] else c(marks, " ")[1]
  counts <- count_fields(lines, separator)
  width <- which.max(tabulate(counts[later]))
  if (width < 2) abort("{label} has no rows with two columns or more.")
  list(lines = lines, numbers = numbers, separator = separator, counts = counts, width = width)
}

count_fields <- function(lines, separator) {
  lines <- replaced(lines, "\"[^\"]*\"", "x")
  if (separator == " ") lines <- replaced(replaced(lines, "^\\h+|\\h+$", ""), "\\h+", " ")
  nchar(replaced(lines, paste0("[^", separator, "]+"), ""), "bytes") + 1
}

read_fields <- function(text, path, separator, skip, ...) {
  if (separator == " " && !is.null(text)) text <- replaced(text, "\t", " ")
  columns <- strictly(data.table::fread(
    text = text, file = path, skip = skip, sep = separator, dec = ".", header = FALSE,
    fill = TRUE, blank.lines.skip = TRUE, na.strings = NULL, keepLeadingZeros = TRUE,
    integer64 = "character", logical01 = FALSE, encoding = "UTF-8", nThread = 1,
    showProgress = FALSE, data.table = FALSE, ...
  ))
  # fread() leaves the quotes inside a field doubled.
  has_quotes <- !is.null(text) && has_match(text, "\"\"")
  lapply(unname(unclass(columns)), function(cells) {
    # fread() ignores `integer64` for a long number that lies outside the rows it samples.
    if (inherits(cells, "integer64")) cells <- as.character(cells)
    if (is.character(cells) && anyNA(cells)) cells[is.na(cells)] <- ""
    if (is.character(cells) && has_quotes) as_utf8(replaced(cells, "\"\"", "\"")) else cells
  })
}

# Cells beyond the table's width, or whole rows inside one cell, mean that a row is broken.
without_overflow <- function(columns, layout, place, label) {
  if (length(columns) < layout$width) abort("{label} has an open quote.")
  inside <- seq_len(layout$width)
  merged <- lapply(Filter(is.character, columns), has_match, sprintf("\n.*[%s]", layout$separator))
  row <- match(TRUE, Reduce(`|`, c(merged, lapply(columns[-inside], Negate(is_blank)))))
  if (!is.na(row)) {
    abort("{label} has {layout$width} columns, but {place(row)} has more or an open quote.")
  }
  columns[inside]
}
