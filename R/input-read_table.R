# Delimited text as a table of strings. data.table splits the fields; this file finds the table.

text_options <- function(header = NULL, comment = NULL, encoding = NULL) {
  check_flag(header, allow_null = TRUE)
  check_string(comment, allow_null = TRUE)
  check_string(encoding, allow_null = TRUE)
  if (!is.null(encoding)) with_cause(iconv("", encoding, "UTF-8"), "{.arg encoding} is not known.")
  list(header = header, comment = comment, encoding = encoding)
}

# Gives `columns` of strings, the `header` or NULL, the file's `line` for each row, and the number
# of `titles` skipped.
read_table <- function(path, label, options) {
  bytes <- read_bytes(path)
  if (is.null(options$encoding) && any(utils::head(bytes, 100) == 0)) {
    abort(c(
      "{label} is not UTF-8 text.",
      i = "Read a spreadsheet's Unicode text with {.code encoding = \"UTF-16\"}, and save a \\
           workbook as CSV."
    ))
  }
  lines <- text_lines(decode_text(bytes, options$encoding))
  skipped <- lines_matching(lines, paste0("[\\h,;|\"]*$", comment_pattern(options$comment)))
  line <- which(!replace(logical(length(lines$ends)), skipped, TRUE))
  if (length(line) == 0) abort("{label} has no rows.")
  layout <- table_layout(line_strings(lines, utils::tail(line, 40)), label)
  if (is.null(options$comment)) line <- without_marked_comments(lines, line, layout, label)
  above <- line[seq_len(lines_above_table(line_strings(lines, utils::head(line, 40)), layout))]
  line <- utils::tail(line, length(line) - length(above))
  table <- list(columns = split_fields(lines, line, layout, label), line = line, titles = 0)
  table <- with_lines_above(table, line_strings(lines, above), above, layout, label)
  with_header(table, options$header)
}

# A further alternative for the pattern of the lines to skip.
comment_pattern <- function(comment) {
  if (is.null(comment)) {
    "|\\h*\"?[#%]([\\h#%]|[,;]*$)"
  } else if (nzchar(comment)) {
    paste0("|\\h*\\Q", comment, "\\E")
  }
}

# "#tag,user" may be a comment or an edge. It is a comment if it does not fit the table.
without_marked_comments <- function(lines, line, layout, label) {
  marked <- lines_matching(lines, "\\h*[#%]")
  marked <- marked[marked %in% line]
  if (length(marked) == 0) {
    return(line)
  }
  fits <- count_fields(line_strings(lines, marked), layout$separator) == layout$width
  line <- setdiff(line, marked[!fits])
  doubtful <- setdiff(marked[fits], line[1])
  later_field <- paste0("[^\n]*[", layout$separator, "]\\h*\"?[#%]\\w")
  marks_ids <- any(lines_matching(lines, later_field) %in% line)
  if (length(doubtful) > 0 && !marks_ids) {
    abort(c(
      "{label} has a line, {doubtful[1]}, that may be a comment or a row.",
      i = "Say which with {.code comment = \"#\"} or {.code comment = \"\"}."
    ))
  }
  line
}

split_fields <- function(lines, line, layout, label) {
  bytes <- bytes_of_lines(lines, line)
  has <- function(text) length(grepRaw(text, bytes, fixed = TRUE)) > 0
  if (layout$separator == " " && has("\t")) bytes[bytes == charToRaw("\t")] <- charToRaw(" ")
  columns <- tryCatch(read_fields(bytes, layout$separator), error = function(error) NULL)
  beyond <- unlist(columns[-seq_len(layout$width)])
  if (length(columns[[1]]) != length(line) || any(nzchar(beyond))) {
    abort("{label} has {layout$width} columns, but line {first_odd_line(lines, line, layout)} \\
           has more, or an open quote.")
  }
  while (length(columns) > 2 && !any(nzchar(columns[[length(columns)]]))) {
    columns[[length(columns)]] <- NULL
  }
  if (has("\"\"")) {
    lapply(columns, gsub, pattern = "\"\"", replacement = "\"", fixed = TRUE)
  } else {
    columns
  }
}

first_odd_line <- function(lines, line, layout) {
  strings <- line_strings(lines, line)
  line[c(which(count_fields(strings, layout$separator) > layout$width), grep("\"", strings))[1]]
}

read_fields <- function(bytes, separator) {
  path <- withr::local_tempfile()
  writeBin(bytes, path)
  table <- strictly(data.table::fread(
    file = path, sep = separator, header = FALSE, colClasses = "character", na.strings = NULL,
    fill = TRUE, encoding = "UTF-8", nThread = 1, showProgress = FALSE, data.table = FALSE
  ))
  lapply(unname(table), function(x) if (anyNA(x)) replace(x, is.na(x), "") else x)
}

# Lines above the table are titles, except for the header one cell short that write.table() makes.
with_lines_above <- function(table, lines, line, layout, label) {
  if (length(lines) == 0) {
    return(table)
  }
  cells <- lapply(lines, function(text) {
    cells <- suppressWarnings(scan(
      text = text, what = "", sep = trimws(layout$separator, whitespace = " "), quote = "\"",
      na.strings = character(), strip.white = TRUE, quiet = TRUE, encoding = "UTF-8"
    ))
    cells[nzchar(cells)]
  })
  last <- cells[[length(cells)]]
  first <- table$columns[[1]]
  names_rows <- length(last) == length(table$columns) - 1 && length(last) > 1 &&
    (is_counter(first) || length(first) == length(last) || !is.null(usual_ends(last)))
  if (names_rows) {
    table$columns <- Map(c, c("", last), table$columns, USE.NAMES = FALSE)
    table$line <- c(line[length(line)], table$line)
    cells <- cells[-length(cells)]
  }
  numeric <- which(vapply(cells, function(x) all(is_numeral(x)), TRUE))
  if (length(numeric) > 0) {
    abort("{label} has {length(table$columns)} columns, but line {line[numeric[1]]} does not.")
  }
  table$titles <- length(cells)
  table
}
