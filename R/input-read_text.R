# R's strings hold no more than this.
max_text_bytes <- 2^31 - 2

# All of a file, or its `first` bytes. gzfile() reads plain files too.
read_bytes <- function(path, first = Inf) {
  connection <- gzfile(path, "rb")
  on.exit(close(connection))
  size <- file.size(path)
  chunks <- list()
  while (max(size, sum(lengths(chunks))) <= max_text_bytes) {
    chunk <- readBin(connection, "raw", min(size, 2^26, first - sum(lengths(chunks))))
    if (length(chunk) == 0) {
      return(unlist(chunks) %||% stop("It is empty.", call. = FALSE))
    }
    chunks <- c(chunks, list(chunk))
  }
  stop("It holds more than 2 GB, which is the limit.", call. = FALSE)
}

# One string of UTF-8 with no byte-order mark, in which each line ends with a line feed. R makes
# millions of strings slowly, so the text stays whole where it can.
read_text <- function(path, label, encoding = NULL, first = Inf) {
  bytes <- list(read_bytes(path, first))
  text <- tryCatch(iconv(bytes, encoding %||% "UTF-8", "UTF-8", sub = "byte"), error = function(e) {
    abort("{label} is not text. It may need {.code encoding = \"UTF-16\"} or a {.arg reader}.")
  })
  text <- replaced(replaced(text, "^\\xef\\xbb\\xbf", ""), "\r\n?", "\n")
  if (endsWith(text, "\n")) text else paste0(text, "\n")
}

# Matching bytes is many times as fast as matching characters.
replaced <- function(text, pattern, by) gsub(pattern, by, text, perl = TRUE, useBytes = TRUE)
has_match <- function(text, pattern) grepl(pattern, text, perl = TRUE, useBytes = TRUE)
first_match <- function(text, pattern) {
  found <- regexpr(pattern, text, perl = TRUE, useBytes = TRUE)
  if (found > 0) substr(`Encoding<-`(text, "bytes"), found, found + attr(found, "match.length") - 1)
}
matches_in <- function(text, pattern) {
  as_utf8(unlist(regmatches(text, gregexpr(pattern, text, perl = TRUE, useBytes = TRUE))))
}

text_lines <- function(text) as_utf8(strsplit(text, "\n", fixed = TRUE, useBytes = TRUE)[[1]])
as_text <- function(lines) paste0(lines, "\n", collapse = "")
as_utf8 <- function(strings) `Encoding<-`(as.character(strings), "UTF-8")
