# R's strings hold no more than this.
max_text_bytes <- 2^31 - 2

# All of a file, or its `first` bytes. gzfile() reads plain files too.
read_bytes <- function(path, first = Inf) {
  connection <- gzfile(path, "rb")
  on.exit(close(connection))
  size <- file.size(path)
  chunks <- list()
  while (size <= max_text_bytes && sum(lengths(chunks)) < first) {
    chunk <- readBin(connection, "raw", min(size, first, 2^26))
    if (length(chunk) == 0) break
    chunks <- c(chunks, list(chunk))
    size <- max(size, sum(lengths(chunks)))
  }
  if (size > max_text_bytes) stop("It holds more than 2 GB, which is the limit.", call. = FALSE)
  if (length(chunks) == 0) stop("It is empty.", call. = FALSE)
  if (length(chunks) == 1) chunks[[1]] else unlist(chunks)
}

# One string of UTF-8 with no byte-order mark, in which each line ends with a line feed. R makes
# millions of strings slowly, so the text stays whole where it can.
read_text <- function(path, label, encoding = NULL, first = Inf) {
  bytes <- read_bytes(path, first)
  if (is.null(encoding) && length(grepRaw(as.raw(0), bytes, fixed = TRUE)) > 0) {
    abort(c(
      "{label} is not UTF-8 text.",
      i = "Read a spreadsheet's Unicode text with {.code encoding = \"UTF-16\"}, and a binary \\
           format with {.code graph_files(reader = )}."
    ))
  }
  text <- if (is.null(encoding)) rawToChar(bytes)
  if (!isTRUE(validUTF8(text %||% character()))) {
    text <- iconv(list(bytes), encoding %||% "UTF-8", "UTF-8", sub = "byte")
  }
  text <- replaced(replaced(text, "^\\xef\\xbb\\xbf", ""), "\r\n?", "\n")
  if (endsWith(text, "\n")) text else paste0(text, "\n")
}

# Matching bytes is many times as fast as matching characters.
replaced <- function(text, pattern, by) gsub(pattern, by, text, perl = TRUE, useBytes = TRUE)

has_match <- function(text, pattern) grepl(pattern, text, perl = TRUE, useBytes = TRUE)

matches_in <- function(text, pattern) {
  as_utf8(unlist(regmatches(text, gregexpr(pattern, text, perl = TRUE, useBytes = TRUE))))
}

text_lines <- function(text) as_utf8(strsplit(text, "\n", fixed = TRUE, useBytes = TRUE)[[1]])

as_text <- function(lines) paste0(lines, "\n", collapse = "")

as_utf8 <- function(strings) `Encoding<-`(as.character(strings), "UTF-8")
