# Tells a table's header from its first row of data.

usual_end_names <- rbind(
  c("from", "to"), c("source", "target"), c("source", "destination"), c("source", "dest"),
  c("src", "dst"), c("src", "dest"), c("src", "tgt"), c("origin", "destination"),
  c("sender", "receiver"), c("sender", "recipient"), c("tail", "head"), c("ego", "alter"),
  c("i", "j"), c("u", "v"), c("row", "col"), c("row", "column"), c("nodea", "nodeb")
)

plain_names <- function(names) gsub("[^a-z0-9]", "", tolower(names))

# The positions of two columns with names such as from/to, FromNodeId/ToNodeId or node1/node2.
usual_ends <- function(names) {
  names <- plain_names(names)
  stems <- sub("(.)(node|vertex)?(id)?$", "\\1", sub("(.)(node|vertex)id$", "\\1", names))
  numbered <- c("v", "x", "var", "id", "node", "vertex", "name", "person", "user", "gene", "roi")
  usual <- rbind(usual_end_names, cbind(paste0(numbered, 1), paste0(numbered, 2)))
  ends <- matrix(match(usual, stems), ncol = 2)
  found <- which(!is.na(ends[, 1] + ends[, 2]))
  if (length(found) > 0) ends[found[1], ]
}

# Accepts a decimal comma, which reaches a cell only where commas separate nothing.
as_numbers <- function(text) {
  numbers <- suppressWarnings(as.numeric(text))
  retry <- which(is.na(numbers))
  spelled <- unique(text[retry])
  read <- suppressWarnings(as.numeric(chartr(",", ".", spelled)))
  read[spelled %in% c("TRUE", "True", "true")] <- 1
  read[spelled %in% c("FALSE", "False", "false")] <- 0
  numbers[retry] <- read[match(text[retry], spelled)]
  numbers
}

is_numeral <- function(text) !is.na(as_numbers(text))

# Looks at the first cells alone before it looks at them all.
all_numerals <- function(text) all(is_numeral(utils::head(text, 20))) && all(is_numeral(text))

is_counter <- function(text) {
  text[1] %in% c("0", "1") && isTRUE(all(diff(as_numbers(utils::head(text, 20))) == 1)) &&
    isTRUE(all(diff(as_numbers(text)) == 1))
}

table_row <- function(table, i) vapply(table$columns, `[`, "", i)

without_rows <- function(table, rows) {
  table$columns <- lapply(table$columns, `[`, -rows)
  table$line <- table$line[-rows]
  table
}

with_header <- function(table, header) {
  if (isFALSE(header)) {
    return(table)
  }
  # A title can have as many words as the table has columns.
  candidates <- seq_len(min(length(table$line), 4))
  row <- Find(function(i) is_header(table, i), candidates) %||% if (isTRUE(header)) 1
  if (is.null(row)) {
    return(table)
  }
  table$header <- table_row(table, row)
  table$titles <- table$titles + row - 1
  # Files joined end to end repeat their header.
  repeated <- if (!any(is_numeral(table$header))) {
    Reduce(
      function(rows, j) rows[table$columns[[j]][rows] == table$header[j]],
      seq_along(table$header), seq_along(table$line)
    )
  }
  without_rows(table, c(seq_len(row), repeated))
}

is_header <- function(table, i) {
  above <- unlist(lapply(table$columns, `[`, seq_len(i - 1)))
  cells <- table_row(table, i)
  if (any(is_numeral(above))) {
    return(FALSE)
  }
  below <- without_rows(table, seq_len(i))
  has_usual_names(cells, below) || names_row_labels(cells, below) || counts_columns(cells, below) ||
    is_text_above_numbers(cells, below)
}

# V1 and V2 name columns only if they are not also vertices.
has_usual_names <- function(cells, below) {
  ends <- usual_ends(cells)
  if (is.null(ends)) {
    return(FALSE)
  }
  from <- below$columns[[ends[1]]]
  to <- below$columns[[ends[2]]]
  is_name <- function(x) data.table::`%chin%`(x, cells[ends])
  rows <- which(is_name(from) | is_name(to))
  recurs <- any(from[rows] != cells[ends[1]] | to[rows] != cells[ends[2]])
  stem <- function(x) sub("[0-9]+$", "#", x)
  !recurs && !stem(cells[ends[1]]) %in% stem(setdiff(utils::head(from, 20), cells))
}

is_text_above_numbers <- function(cells, below) {
  length(below$line) > 0 && !any(is_numeral(cells) | cells == "NA") &&
    any(vapply(below$columns, all_numerals, TRUE))
}

# The corner above row labels is empty, or is text beside the same labels. A matrix that has no
# labels has such a corner only if its whole diagonal is like it.
names_row_labels <- function(cells, below) {
  labels <- below$columns[[1]]
  length(cells) > 2 && !is_numeral(cells[1]) && !identical(cells[1], below$columns[[2]][1]) &&
    (!nzchar(cells[1]) || identical(cells[-1], labels))
}

counts_columns <- function(cells, below) {
  length(cells) > 3 && length(cells) == length(below$line) && is_counter(cells)
}
