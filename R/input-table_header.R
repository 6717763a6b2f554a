# Above a table's data may stand titles, which are unlike its rows, and a header. A header holds the
# usual names, has a corner above row labels, or is text above numbers.

usual_end_names <- local({
  stems <- c("v", "x", "var", "id", "node", "vertex", "name", "person", "user", "gene", "roi")
  rbind(
    c("from", "to"), c("source", "target"), c("source", "destination"), c("source", "dest"),
    c("src", "dst"), c("src", "dest"), c("src", "tgt"), c("origin", "destination"),
    c("sender", "receiver"), c("sender", "recipient"), c("tail", "head"), c("ego", "alter"),
    c("i", "j"), c("u", "v"), c("row", "col"), c("row", "column"), c("nodea", "nodeb"),
    c("parent", "child"), c("networkxfrom", "networkxto"), cbind(paste0(stems, 1), paste0(stems, 2))
  )
})

plain_names <- function(names) tolower(replaced(names, "[^A-Za-z0-9]+", ""))

name_stems <- function(names) {
  tolower(replaced(names, "(?i)[^a-z0-9]|(?<=.)(?:(?:node|vertex)(?:.?id)?|id)$", ""))
}

# The positions of two columns with names such as from/to, FromNodeId/ToNodeId or node1/node2. V1
# and V2 beside V3 are just R's names for any columns.
usual_ends <- function(names) {
  stems <- name_stems(names)
  ends <- matrix(match(usual_end_names, stems), ncol = 2)
  is_pair <- function(i) !chartr("2", "3", usual_end_names[i, 2]) %in% stems[-ends[i, ]]
  found <- Find(is_pair, which(!is.na(ends[, 1] + ends[, 2])))
  if (!is.null(found)) ends[found, ]
}

# The number of `rows` above the data, their `header` and `titles`, and the cell after them.
table_top <- function(layout, options, label) {
  cells <- split_lines(layout)
  # A spreadsheet pads a title with separators.
  is_padded <- rowSums(cells != "") == (cells[, 1] != "") & !"" %in% options$na
  above <- match(TRUE, layout$counts == layout$width & !is_padded, 1) - 1
  body <- cells[seq_len(nrow(cells)) > above, , drop = FALSE]
  at <- if (!isFALSE(options$header)) above + header_row(body)
  if (length(at) == 0 && !isFALSE(options$header) && lacks_corner(above, cells, layout)) {
    at <- above
    cells[at, ] <- c("", cells[at, -layout$width])
  }
  if (length(at) == 0 && isTRUE(options$header)) at <- above + 1
  rows <- max(at, above)
  titles <- seq_len(rows - length(at))
  ids <- cells[seq_len(nrow(cells)) > rows, 1:2]
  if (length(titles) > 0) check_titles(cells[titles, 1], ids, layout, label)
  header <- if (length(at) > 0) cells[at, ]
  list(rows = rows, header = header, titles = length(titles), first_cell = ids[1])
}

# A line that starts with a number or like the `ids` is no title, unless it runs on as prose.
check_titles <- function(starts, ids, layout, label) {
  is_prose <- layout$separator == " " & layout$counts[seq_along(starts)] > layout$width
  i <- match(TRUE, is_numeral(starts) | (!is_prose & id_shape(starts) %in% id_shape(ids)))
  if (!is.na(i)) {
    abort("{label} has counts or a broken row on line {layout$numbers[i]} (a {.val # } skips it).")
  }
}

# A matrix with the table's width. A lone quote must not swallow the next lines.
split_lines <- function(layout) {
  lines <- layout$lines
  unpaired <- has_match(lines, "^(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+\"")
  if (any(unpaired)) lines[unpaired] <- gsub("\"", "", lines[unpaired], fixed = TRUE)
  separator <- if (layout$separator == " ") "" else layout$separator
  do.call(cbind, scan(
    text = lines, what = rep(list(""), layout$width), sep = separator,
    quote = "\"", na.strings = character(), fill = TRUE, flush = TRUE, strip.white = TRUE,
    blank.lines.skip = FALSE, quiet = TRUE
  ))
}

# p7 is like p12, and one letter like another.
id_shape <- function(ids) replaced(replaced(ids, "\\d+", "0"), "^[a-z]$", "a")

header_row <- function(cells) {
  first_naming <- function(rows) Find(function(i) names_ends(cells, i), rows)
  first_naming(1) %||% first_naming(which(name_stems(cells[, 2]) %in% usual_end_names)) %||%
    if (has_corner(cells)) 1 else text_above_numbers(cells)
}

# V1 and V2, or i and j, name columns only if the vertices are not named like them, and if no weight
# stands beside them.
names_ends <- function(cells, i) {
  ends <- usual_ends(cells[i, ])
  others <- function() cells[colSums(t(cells) != cells[i, ]) > 0, ends]
  !is.null(ends) && !(any(has_match(cells[i, ends], "^.$|\\d")) &&
    any(id_shape(cells[i, ends]) %in% id_shape(others()), is_numeral(cells[i, ])))
}

# A corner is empty, or is text beside the row labels. But it may just start an empty diagonal.
has_corner <- function(cells) {
  labels <- cells[-1, 1]
  names <- Filter(nzchar, cells[1, -1])
  is_diagonal <- cells[1] %in% diag(cells)[2] && all(is_numeral(names)) && !is_rising(names)
  are_alike <- length(labels) > 1 && identical(names[seq_along(labels)], labels)
  length(names) > 1 && !anyDuplicated(names) && all(nzchar(labels)) && !is_diagonal &&
    (cells[1] == "" || (are_alike && !is_numeral(cells[1])))
}

# write.table() leaves out the corner, so its header is one cell short.
lacks_corner <- function(i, cells, layout) {
  labels <- cells[-seq_len(i), 1]
  i > 0 && layout$width > 2 && layout$counts[i] == layout$width - 1 &&
    (startsWith(layout$lines[i], "\"") || !is.null(usual_ends(cells[i, ])) ||
      all(labels %in% cells[i, ]) || (layout$width > 3 && is_counter(labels)))
}

text_above_numbers <- function(cells) {
  is_number <- array(is_numeral(cells), dim(cells))
  is_text <- !is_number & !cells %in% missing_marks
  i <- match(TRUE, rowSums(is_number) > 0, 1) - 1
  mostly_numbers <- colSums(is_number) > 3 * colSums(is_text & row(cells) > i)
  if (i %in% 1:3 && any(is_text[i, ] & mostly_numbers)) i
}
