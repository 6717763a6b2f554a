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
