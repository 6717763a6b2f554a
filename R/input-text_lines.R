# A file's text, with the place of each line. R makes millions of strings slowly, so the text stays
# whole, and only the few lines that need a look become strings.

# gzfile() reads plain files too.
read_bytes <- function(path) {
  connection <- withr::local_connection(gzfile(path, "rb"))
  chunks <- list()
  while (length(chunk <- strictly(readBin(connection, "raw", 4 * file.size(path) + 1))) > 0) {
    chunks <- c(chunks, list(chunk))
  }
  if (length(chunks) == 0) stop("It is empty.", call. = FALSE)
  unlist(chunks)
}

# UTF-8 with no byte-order mark, in which each line ends with a line feed.
decode_text <- function(bytes, encoding = NULL) {
  text <- iconv(list(bytes), encoding %||% "UTF-8", "UTF-8", sub = "byte")
  text <- sub("\ufeff", "", text, fixed = TRUE, useBytes = TRUE)
  text <- gsub("\r\n?", "\n", text, perl = TRUE, useBytes = TRUE)
  if (endsWith(text, "\n")) text else paste0(text, "\n")
}

text_lines <- function(text) {
  bytes <- charToRaw(text)
  ends <- grepRaw("\n", bytes, fixed = TRUE, all = TRUE)
  list(text = text, bytes = bytes, starts = c(1L, utils::head(ends, -1) + 1L), ends = ends)
}

line_strings <- function(lines, numbers) {
  strings <- vapply(numbers, function(i) {
    rawToChar(lines$bytes[seq(lines$starts[i], length.out = lines$ends[i] - lines$starts[i])])
  }, "")
  Encoding(strings) <- "UTF-8"
  strings
}

# The numbers of the lines that start with a match.
lines_matching <- function(lines, pattern) {
  at <- gregexpr(paste0("(?ms)^(?=", pattern, ")."), lines$text, perl = TRUE, useBytes = TRUE)[[1]]
  findInterval(at[at > 0], lines$starts)
}

bytes_of_lines <- function(lines, numbers) {
  if (length(numbers) == length(lines$ends)) {
    return(lines$bytes)
  }
  lines$bytes[sequence(lines$ends[numbers] - lines$starts[numbers] + 1L, lines$starts[numbers])]
}
