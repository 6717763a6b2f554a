# The first `lines` and their `numbers`, the `separator` that most of them hold, their `fields` and
# `counts` of fields, and the usual count or `width`. Titles are first, so later lines weigh more.
table_head <- function(text, label) {
  # Enough lines to see past the titles, and fewer if they are long.
  lines <- text_lines(first_match(text, "^(?:\n*+.++){0,12}(?:\n++.{1,200}+(?=\n)){0,28}"))
  numbers <- which(nzchar(lines))
  lines <- lines[numbers]
  # The comma in "a;b;2,5" or "5 6 2,5" marks decimals.
  bare <- replaced(lines, "\"[^\"]*\"|[;\t|]-?\\d+\\K,|^(?=.*\\d +[-\\d])[-+\\d.,eE\\h]+$", "")
  share <- function(mark) sum(which(grepl(mark, bare, fixed = TRUE))) / sum(seq_along(bare))
  separator <- names(which.max(c(` ` = 0.5, vapply(c("\t", ";", ",", "|"), share, 0))))
  fields <- split_fields(lines, separator)
  counts <- lengths(fields)
  width <- which.max(tabulate(rep(counts, seq_along(counts))))
  if (width < 2) abort("{label} has no rows with two columns or more.")
  mget(c("lines", "numbers", "separator", "fields", "counts", "width"))
}

split_fields <- function(lines, separator) {
  cut <- if (separator == " ") "(?<=\\S)[ \t]+" else paste0("[", separator, "]")
  strsplit(paste0(lines, separator), paste0("\"[^\"]*\"(*SKIP)(*F)|", cut), perl = TRUE)
}

# The number of `rows` above the data: `titles`, which are unlike the data, and then any `header`.
table_top <- function(head, label, options) {
  blanks <- character(head$width)
  cells <- t(vapply(head$fields, \(row) c(row, blanks)[1:head$width], blanks))
  cells[] <- as_utf8(replaced(cells, "^[ \t]*\"?|\"?[ \t]*$|\"(\")", "\\1"))
  # A spreadsheet pads a title with separators.
  is_padded <- rowSums(cells != "") == (cells[, 1] != "") & !"" %in% options$na
  fits <- head$counts == head$width & !is_padded
  at <- if (!isFALSE(options$header)) named_row(cells, fits, head) %||% label_row(cells, fits, head)
  has_header <- !is.null(at) || isTRUE(options$header)
  rows <- at %||% (match(TRUE, fits, 1) - !has_header)
  titles <- seq_len(rows - has_header)
  ids <- if (length(titles) > 0) setdiff(id_shape(cells[-(1:rows), 1:2]), c("", "0"))
  is_row <- id_shape(cells[titles, 1]) %in% c("0", ids) | cells[titles, 2] %in% ids
  line <- head$numbers[which(is_row)[1]]
  if (!is.na(line)) abort("{label} has counts or a broken row on line {line} (`# ` skips it).")
  header <- if (has_header) c(if (lacks_corner(rows, cells, head)) "", cells[rows, ])[1:head$width]
  list(rows = rows, header = header, titles = length(titles))
}

# A row with the usual names. If the vertices are named like it, it must be the table's first.
named_row <- function(cells, fits, head) {
  names_ends <- function(i, ends = cells[i, usual_ends(cells[i, ])]) {
    length(ends) > 0 && !any(is_numeral(cells[i, ])) &&
      (!any(fits[seq_len(i - 1)]) || !any(id_shape(ends) %in% id_shape(cells[-i, ])))
  }
  rows <- unique(row(cells)[name_stems(cells) %in% usual_end_names])
  Find(names_ends, sort(rows[head$separator != " " | head$counts[rows] <= head$width]))
}

# A row with a corner above row labels, or with text above numbers.
label_row <- function(cells, fits, head) {
  is_number <- array(is_numeral(cells), dim(cells))
  numeric <- colMeans(is_number[seq_along(fits) > length(fits) %/% 2, , drop = FALSE]) > 0.75
  is_text <- array(numeric[col(cells)] & !cells %in% missing_marks, dim(cells))
  first <- match(TRUE, fits & (rowSums(is_number) > 0 | rowSums(is_text) == 0), 1)
  Find(function(i) has_corner(i, cells), first) %||%
    Find(function(i) i > 0 && (fits[i] || lacks_corner(i, cells, head)), first - 1)
}

# A corner is empty, or is text beside the row labels. But it may just start an empty diagonal.
has_corner <- function(i, cells, labels = cells[-(1:i), 1]) {
  are_alike <- length(labels) > 1 && identical(cells[i, -1][seq_along(labels)], labels)
  (cells[i, 1] == "" || are_alike && !is_numeral(cells[i, 1])) && !anyDuplicated(c("", labels)) &&
    (!cells[i, 1] %in% cells[-(1:i), 2][1] || !all(is_numeral(labels)) || is_rising(labels))
}

# write.table() leaves out the corner, so its header is one cell short.
lacks_corner <- function(i, cells, head, labels = cells[-(1:i), 1]) {
  head$width > 2 && head$counts[i] == head$width - 1 && !anyDuplicated(labels) &&
    (startsWith(head$lines[i], "\"") || all(labels %in% cells[i, ]) ||
      (is_counter(labels) && (head$width > 3 || !is.null(usual_ends(cells[i, ])))))
}
