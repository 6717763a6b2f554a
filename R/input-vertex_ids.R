# Vertex ids are labels. Numbers become the text that a person would write, never "1e+05".
id_text <- function(ids) {
  if (!is.double(ids) || is.object(ids)) {
    return(as.character(ids))
  }
  sprintf(ifelse(ids == round(ids), "%.0f", "%.15g"), ids)
}

# Numbers in numeric order and then text, in every locale and whatever the order of the rows.
sort_ids <- function(ids) ids[order(suppressWarnings(as.numeric(ids)), ids, method = "radix")]

# The `names` of the vertices, and the `ends` as positions among them. `known` fixes the names.
code_vertices <- function(from, to, known = NULL) {
  distinct <- list(unique(from), unique(to))
  text <- lapply(distinct, id_text)
  names <- known %||% sort_ids(unique(unlist(text)))
  code <- function(ids, side) {
    position <- if (is.character(ids)) data.table::chmatch else match
    match(text[[side]], names)[position(ids, distinct[[side]])]
  }
  list(names = names, ends = cbind(code(from, 1), code(to, 2)))
}
