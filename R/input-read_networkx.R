# networkx writes each edge's attributes as a Python dictionary. Those with numbers become columns.
with_dictionaries_spread <- function(text) {
  separator <- first_match(text, ".(?=\\{(?:'.*)?\\}\\h*\n)")
  text <- replaced(text, "\\b(?:np|numpy)\\.\\w+\\(", "")
  lines <- matches_in(text, ".+")
  keys <- unique(matches_in(text, "(?<=')[^',\\s]+(?=': [-\\d])"))
  value <- function(pattern) sub("^$", "NA", replaced(lines, pattern, "\\1"))
  values <- lapply(sprintf("^.*'\\Q%s\\E': ([^,)}]+).*|.+", keys), value)
  ends <- replaced(lines, ".\\{(?:'.*)?\\}\\h*$", "")
  rows <- do.call(paste, c(list(ends), values, sep = separator))
  as_text(c(paste(c("networkx_from", "networkx_to", keys), collapse = separator), rows))
}
