# Delimited text as a table of strings. data.table splits the fields; this file finds the table.

text_options <- function(header = NULL, comment = NULL, encoding = NULL) {
  check_flag(header, allow_null = TRUE)
  check_string(comment, allow_null = TRUE)
  check_string(encoding, allow_null = TRUE)
  if (!is.null(encoding)) with_cause(iconv("", encoding, "UTF-8"), "{.arg encoding} is not known.")
  list(header = header, comment = comment, encoding = encoding)
}

# Gives `columns` of strings, the `header` or NULL, the file's `line` for each row, and the number of
# `titles` skipped.
read_table <- function(path, label, options) {
  lines <- as_utf8(read_lines(path, options$encoding))
  if (isTRUE(grepl("^<ff><fe>|^<fe><ff>", lines[1]))) {
    abort(c("{label} is not UTF-8 text.", i = "Read it with {.code encoding = \"UTF-16\"}."))
  }
  line <- which(grepl("[^\\s,;|\"]", lines, perl = TRUE) & !is_comment(lines, options$comment))
  if (length(line) == 0) abort("{label} has no rows.")
  layout <- table_layout(lines[utils::tail(line, 100)], label)
  if (is.null(options$comment)) line <- without_marked_comments(lines, line, layout, label)
  above <- line[seq_len(lines_above_table(lines[utils::head(line, 100)], layout))]
  line <- line[seq(length(above) + 1, length(line))]
  table <- list(columns = split_fields(lines[line], layout, line, label), line = line, titles = 0)
  with_header(with_lines_above(table, lines[above], above, layout, label), options$header, label)
}

is_comment <- function(lines, comment) {
  if (is.null(comment)) {
    grepl("^\\s*\"?[#%]([\\s#%]|[,;]*$)", lines, perl = TRUE)
  } else {
    nzchar(comment) & startsWith(trimws(lines, "left"), comment)
  }
}

count_fields <- function(lines, separator) {
  count <- function(quote) {
    connection <- withr::local_connection(textConnection(lines, encoding = "bytes"))
    utils::count.fields(connection, trimws(separator, whitespace = " "), quote, comment.char = "")
  }
  # A lone quote in a title must not swallow the lines below it.
  unpaired <- nchar(gsub("[^\"]", "", lines)) %% 2 == 1
  lines[unpaired] <- gsub("\"", "", lines[unpaired])
  count("\"")
}

# The first separator that splits most of these lines alike, and the `width` that it gives.
table_layout <- function(lines, label) {
  number <- "[-+]?[0-9]*[.,]?[0-9]+([eE][-+]?[0-9]+)?"
  spaced_numbers <- grepl(sprintf("^\\s*%s(\\s+%s)+\\s*$", number, number), lines, perl = TRUE)
  mixed_spacing <- mean(spaced_numbers) > 0.5 && any(grepl("\\S ", lines[spaced_numbers]))
  for (separator in if (mixed_spacing) " " else c("\t", ";", ",", "|", " ")) {
    counts <- count_fields(lines, separator)
    # Titles are at the top, so the end of a short file decides.
    counts <- utils::tail(counts, ceiling(length(counts) / 2))
    if (mean(counts > 1) > 0.5) {
      width <- which.max(tabulate(counts[counts > 1]))
      return(list(separator = separator, width = width))
    }
  }
  abort("{label} has no table with two columns or more.")
}

# "#tag,user" may be a comment or an edge. It is a comment if it does not fit the table.
without_marked_comments <- function(lines, line, layout, label) {
  marked <- line[grepl("^\\s*[#%]", lines[line], perl = TRUE)]
  if (length(marked) == 0) {
    return(line)
  }
  fits <- count_fields(lines[marked], layout$separator) == layout$width
  line <- setdiff(line, marked[!fits])
  doubtful <- setdiff(marked[fits], line[1])
  marks_ids <- any(grepl(paste0("[", layout$separator, "]\\s*\"?[#%]\\w"), lines[line], perl = TRUE))
  if (length(doubtful) > 0 && !marks_ids) {
    abort(c(
      "{label} has a line, {doubtful[1]}, that may be a comment or a row.",
      i = "Say which with {.code comment = \"#\"} or {.code comment = \"\"}."
    ))
  }
  line
}

# Spreadsheets pad a title with separators, so a line with one cell is no row of the table either.
lines_above_table <- function(lines, layout) {
  one_cell <- grepl(paste0("^(\"[^\"]*\"|[^", layout$separator, "]*)[", layout$separator, "]*$"), lines)
  match(TRUE, count_fields(lines, layout$separator) == layout$width & !one_cell, 1) - 1
}

split_fields <- function(lines, layout, line, label) {
  if (layout$separator == " ") lines <- chartr("\t", " ", lines)
  columns <- tryCatch(
    as.list(strictly(data.table::fread(
      text = c(lines, ""), sep = layout$separator, header = FALSE, colClasses = "character",
      na.strings = NULL, fill = TRUE, blank.lines.skip = TRUE, encoding = "UTF-8", nThread = 1,
      showProgress = FALSE, data.table = FALSE
    ))),
    error = function(error) NULL
  )
  beyond <- unlist(columns[-seq_len(layout$width)], use.names = FALSE)
  if (length(columns[[1]]) != length(lines) || any(nzchar(beyond))) {
    odd <- c(which(count_fields(lines, layout$separator) > layout$width), grep("\"", lines))
    abort("{label} has {layout$width} column{?s}, but line {line[odd[1]]} has more, or an open quote.")
  }
  while (length(columns) > 2 && !any(nzchar(columns[[length(columns)]]))) {
    columns[[length(columns)]] <- NULL
  }
  lapply(unname(columns), function(x) if (anyNA(x)) replace(x, is.na(x), "") else x) |>
    lapply(gsub, pattern = "\"\"", replacement = "\"", fixed = TRUE)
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
