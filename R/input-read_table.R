# Delimited text as a table. fread() splits and types the rows. It is told the separator and the
# first row, since its own guesses drop rows without a word.
read_table <- function(path, start, label, options) {
  tidied <- function() text_table(read_text(path, label, options), label, options)
  is_plain <- all(lengths(options) == 0) && !has_match(path, "(?i)\\.(?:gz|bz2|xz)$")
  # The header of a wide matrix outruns the start.
  is_cut <- is_plain && has_match(start, "^[\",A-Za-z].*\n\\z")
  if (is_cut) start <- read_text(path, label, options, 2^18)
  table <- if (is_plain) tryCatch(plain_table(path, start), error = function(e) NULL)
  c(table %||% tidied(), list(label = label, options = options, place = \(i) tidied()$place(i)))
}

# Most files hold numbers alone, or have the usual header or a matrix's labels, below any comments.
# They need no tidying, which takes longer than all the rest. NULL for any other file.
plain_table <- function(path, start) {
  lines <- text_lines(first_match(start, "^(?:[#%] .*\n)*+\\K(?:.*\n){0,3}"))
  separator <- first_match(lines[1], "[,;\t ]")
  is_header <- has_match(lines[1], "^(?:\"?(?:[A-Za-z]\\w*+)?\"?[,;\t ]?)++$")
  header <- if (is_header) strsplit(replaced(lines[1], "\"", ""), paste0(separator, " *"))[[1]]
  is_named <- is_header && (length(header) > 8 && header[1] == "" || !is.null(usual_ends(header)))
  if (is_named || has_match(lines[1 + is_header], "^[\"\\d][-+.,;eE\\d\t \"]*$")) {
    table <- read_columns(file = path, sep = separator, skip = lines[1 + is_header])
    words <- as.character(unlist(lapply(Filter(is.character, table$columns), unique)))
    is_odd <- !validUTF8(words) | has_match(words, "^$|^[#%]|[\"\t\r\n{]") | words %in% header[1]
    is_tidy <- !any(is_odd | !is_named, anyNA(table$columns, TRUE)) &&
      length(header) %in% c(0, length(table$columns))
    if (is_tidy) c(table, list(header = header, titles = 0, lines = lines))
  }
}

text_table <- function(text, label, options) {
  text <- without_comments(text, options$comment, label)
  if (has_match(text, "\\{(?:'.*)?\\}\\h*\n")) text <- with_dictionaries_spread(text)
  head <- table_head(text, label)
  top <- table_top(head, label, options)
  # Files that were joined end to end repeat their header.
  if (!is.null(top$header) && !any(is_numeral(top$header))) {
    text <- replaced(text, paste0("\n\\K\\Q", head$lines[top$rows], "\\E(?=\n)"), "")
  }
  if (head$separator == " ") text <- replaced(text, "\t", " ")
  skip <- c(0, head$numbers)[top$rows + 1]
  table <- list(columns = rep(list(character()), head$width))
  if (top$rows < length(head$lines)) table <- read_columns(text, sep = head$separator, skip = skip)
  place <- function(row) paste("line", setdiff(which(nzchar(text_lines(text))), 0:skip)[row])
  # An open quote puts whole rows into one cell.
  words <- if (has_match(text, "\"")) unlist(lapply(Filter(is.character, table$columns), unique))
  is_merged <- any(has_match(words, sprintf("\n.*[%s]", head$separator)))
  if (is_merged || length(table$columns) < head$width) abort("{label} has a broken row or quote.")
  row <- match(TRUE, Reduce(`|`, lapply(table$columns[-(1:head$width)], Negate(is_blank))))
  if (!is.na(row)) abort("{label} has more than {head$width} columns on {place(row)}.")
  table$columns <- table$columns[1:head$width]
  c(table, list(header = top$header, titles = top$titles, lines = head$lines, place = place))
}

# Empty rows and comments become empty lines, so that the others keep their numbers. With no `mark`,
# "# a note" is a comment, and so is "#note" if it has not the table's width.
without_comments <- function(text, mark, label) {
  comment <- if (is.null(mark)) "\"?[#%](?:[\\h#%].*|[,;]*)"
  if (isTRUE(nzchar(mark))) comment <- paste0("\\Q", mark, "\\E.*")
  text <- replaced(text, paste0("(?m)^(?:(?:[\\h,;|]|\"\")++|\\h*", comment, ")$"), "")
  if (is.null(mark) && has_match(text, "[#%]") && has_match(text, "(?m)^\\h*[#%]")) {
    head <- table_head(text, label)
    lines <- text_lines(text)
    at <- which(has_match(lines, "^\\h*[#%]"))
    lines[at[lengths(split_fields(lines[at], head$separator)) != head$width]] <- ""
    text <- as_text(lines)
  }
  text
}

read_columns <- function(text = NULL, ...) {
  columns <- strictly(data.table::fread(
    text = text, dec = ".", header = FALSE, fill = TRUE, blank.lines.skip = TRUE, na.strings = NULL,
    keepLeadingZeros = TRUE, integer64 = "character", logical01 = FALSE, encoding = "UTF-8",
    nThread = 1, showProgress = FALSE, data.table = FALSE, ...
  ))
  # fread() leaves the quotes inside a field doubled.
  undouble <- function(x) if (is.character(x)) as_utf8(replaced(x, "\"\"", "\"")) else x
  list(
    columns = lapply(unname(c(columns)), if (any(has_match(text, "\"\""))) undouble else identity),
    text = function(j) read_columns(text, ..., select = j, colClasses = "character")$columns[[1]]
  )
}
