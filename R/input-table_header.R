# Tells a table's titles and header from its first row of data.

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

plain_names <- function(names) {
  if (length(names) > 0) tolower(replaced(names, "[^A-Za-z0-9]+", "")) else character()
}

name_stems <- function(names) {
  tolower(replaced(names, "(?i)[^a-z0-9]|(?<=.)(?:(?:node|vertex)(?:.?id)?|id)$", ""))
}

# The positions of two columns with names such as from/to, FromNodeId/ToNodeId or node1/node2. V1
# and V2 beside V3 are just R's names for any columns.
usual_ends <- function(names) {
  stems <- name_stems(names)
  ends <- match(usual_end_names, stems)
  dim(ends) <- dim(usual_end_names)
  for (i in which(!is.na(ends[, 1] + ends[, 2]))) {
    if (!chartr("2", "3", usual_end_names[i, 2]) %in% stems[-ends[i, ]]) {
      return(ends[i, ])
    }
  }
}

# The lines to `skip`, the `header` and number of `titles` among them, and the cell after them.
table_top <- function(layout, options, label) {
  lines <- layout$lines
  # A spreadsheet pads a title with separators.
  one_cell <- has_match(lines, sprintf("^(\"[^\"]*\"|[^%1$s]*)[%1$s]*$", layout$separator))
  if (layout$separator == " " || "" %in% options$na) one_cell <- !nzchar(lines)
  start <- match(TRUE, layout$counts == layout$width & !one_cell, 1)
  rows <- which(nzchar(lines) & seq_along(lines) >= start)
  cells <- split_lines(lines[rows], layout)
  above <- which(nzchar(lines[seq_len(start - 1)]))
  found <- if (!isFALSE(options$header)) header_row(cells)
  header <- if (is.null(found) && !isFALSE(options$header) && length(above) > 0) {
    header_of_row_names(max(above), cells, layout)
  }
  if (is.null(header) && isTRUE(options$header)) found <- found %||% 1
  at <- if (!is.null(found)) rows[found] else if (!is.null(header)) max(above)
  if (!is.null(found)) header <- cells[found, ]
  skip <- at %||% (start - 1)
  titles <- which(nzchar(lines[seq_len(skip - length(at))]))
  body <- cells[rows > skip, 1:2]
  check_titles(titles, layout, body, label)
  list(skip = skip, header = header, titles = length(titles), first_cell = body[1])
}

# A line of numbers, or one that starts like the rows below it, is no title.
check_titles <- function(titles, layout, ids, label) {
  for (line in titles) {
    cells <- filled_cells(line, layout)
    is_prose <- layout$separator == " " && length(cells) > layout$width && !is_numeral(cells[1])
    if (all(is_numeral(cells)) || (!is_prose && id_shape(cells[1]) %in% id_shape(ids))) {
      abort(c(
        "{label} has {layout$width} columns, but line {line} is neither such a row nor a title.",
        i = "Mend it or, if it holds counts or a remark, start it with {.val # }."
      ))
    }
  }
}

# A matrix with the first `width` cells of each line. A lone quote must not swallow the next lines.
split_lines <- function(lines, layout, width = layout$width) {
  unpaired <- has_match(lines, "^(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+\"")
  if (any(unpaired)) lines[unpaired] <- gsub("\"", "", lines[unpaired], fixed = TRUE)
  do.call(cbind, scan(
    text = lines, what = rep(list(""), width), sep = sub(" ", "", layout$separator, fixed = TRUE),
    quote = "\"", na.strings = character(), fill = TRUE, flush = TRUE, strip.white = TRUE,
    blank.lines.skip = FALSE, quiet = TRUE
  ))
}

filled_cells <- function(line, layout) {
  Filter(nzchar, split_lines(layout$lines[line], layout, layout$counts[line]))
}

# p7 is like p12, and one letter like another.
id_shape <- function(ids) replaced(replaced(ids, "\\d+", "0"), "^[a-z]$", "a")

header_row <- function(cells) {
  first_naming <- function(rows) Find(function(i) names_ends(cells, i), rows)
  named <- first_naming(1) %||% first_naming(which(name_stems(cells[, 2]) %in% usual_end_names))
  if (!is.null(named)) {
    return(named)
  }
  numbers <- array(as_numbers(cells), dim(cells))
  is_text <- is.na(numbers) & !cells %in% missing_marks
  if (has_corner(cells, numbers)) {
    return(1)
  }
  # Text above numbers.
  i <- match(TRUE, rowSums(!is.na(numbers)) > 0, 1) - 1
  below <- seq_len(nrow(cells)) > i
  mostly_numbers <- colSums(!is.na(numbers[below, , drop = FALSE])) > 3 * colSums(is_text & below)
  if (i %in% 1:3 && any(is_text[i, ] & mostly_numbers)) i
}

# V1 and V2, or i and j, name columns only if the vertices are not named like them.
names_ends <- function(cells, i) {
  ends <- usual_ends(cells[i, ])
  others <- function() cells[colSums(t(cells) != cells[i, ]) > 0, ends]
  !is.null(ends) && !(any(has_match(cells[i, ends], "^.$|\\d")) &&
    any(id_shape(cells[i, ends]) %in% id_shape(others())))
}

# The corner above row labels is empty, or is text beside the same labels. A matrix that has no
# labels has such a corner only if its diagonal is like it.
has_corner <- function(cells, numbers) {
  if (nrow(cells) == 1) {
    return(cells[1] == "")
  }
  labels <- cells[-1, 1]
  names <- cells[1, -1][nzchar(cells[1, -1])]
  is_diagonal <- cells[1, 1] == cells[2, 2] && !anyNA(numbers[1, -1]) && !is_rising(numbers[1, -1])
  length(names) > 1 && is.na(numbers[1, 1]) && all(nzchar(labels)) && !anyDuplicated(names) &&
    !is_diagonal && (!nzchar(cells[1, 1]) || identical(names[seq_along(labels)], labels))
}

# write.table() leaves out the corner, so its header is one cell short.
header_of_row_names <- function(line, cells, layout) {
  names <- filled_cells(line, layout)
  is_known <- startsWith(layout$lines[line], "\"") || !is.null(usual_ends(names)) ||
    all(cells[, 1] %in% names) || (layout$width > 3 && is_counter(cells[, 1]))
  if (length(names) > 1 && length(names) == layout$width - 1 && is_known) c("", names)
}
