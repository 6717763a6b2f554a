# All of a file, or its `first` bytes. gzfile() reads plain files too. R's strings hold 2 GB.
read_bytes <- function(path, first = Inf) {
  connection <- gzfile(path, "rb")
  on.exit(close(connection))
  size <- file.size(path)
  chunks <- list()
  repeat {
    taken <- sum(lengths(chunks))
    if (max(size, taken) > 2^31 - 2) stop("It holds more than 2 GB, the limit.", call. = FALSE)
    chunk <- readBin(connection, "raw", min(size, 2^26, first - taken))
    if (length(chunk) == 0) break
    chunks <- c(chunks, list(chunk))
  }
  if (length(chunks) == 1) chunks[[1]] else unlist(chunks) %||% stop("It is empty.", call. = FALSE)
}

# One string of UTF-8 with no byte-order mark, in which each line ends with a line feed. R makes
# millions of strings slowly, so the text stays whole where it can.
read_text <- function(path, label, options, first = Inf) {
  bytes <- list(read_bytes(path, first))
  from <- options$encoding %||% "UTF-8"
  text <- tryCatch(iconv(bytes, from, "UTF-8", sub = "byte"), error = function(e) {
    abort("{label} is not text. It may need {.code encoding = \"UTF-16\"} or a {.arg reader}.")
  })
  text <- replaced(replaced(text, "^\\xef\\xbb\\xbf", ""), "\r\n?", "\n")
  if (endsWith(text, "\n")) text else paste0(text, "\n")
}
