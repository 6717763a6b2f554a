# Matching bytes is many times as fast as matching characters.
replaced <- function(text, pattern, by) gsub(pattern, by, text, perl = TRUE, useBytes = TRUE)
has_match <- function(text, pattern) grepl(pattern, text, perl = TRUE, useBytes = TRUE)
first_match <- function(text, pattern) {
  found <- regexpr(pattern, text, perl = TRUE, useBytes = TRUE)
  if (found > 0) matched(text, found)
}
matches_in <- function(text, pattern) {
  found <- gregexpr(pattern, text, perl = TRUE, useBytes = TRUE)[[1]]
  as_utf8(if (found[1] > 0) matched(text, found))
}

# regmatches() would convert all of a long text first.
matched <- function(text, found) {
  if (has_match(text, "[\\x80-\\xff]")) Encoding(text) <- "bytes"
  substring(text, found, found + attr(found, "match.length") - 1)
}

text_lines <- function(text) as_utf8(strsplit(text, "\n", fixed = TRUE, useBytes = TRUE)[[1]])
as_text <- function(lines) paste0(lines, "\n", collapse = "")
as_utf8 <- function(strings) `Encoding<-`(as.character(strings), "UTF-8")
