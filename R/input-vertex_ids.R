# Vertex ids are labels. Numbers become the text that a person would write, never "1e+05", and text
# takes one Unicode form.
id_text <- function(ids) {
  if (is.double(ids) && !is.object(ids)) {
    return(replace(sprintf(c("%.15g", "%.0f")[1 + (ids %% 1) %in% 0], ids), is.na(ids), NA))
  }
  text <- as.character(ids)
  wide <- if (!is.integer(ids)) which(has_match(text, "[\\x80-\\xff]"))
  if (length(wide) > 0) {
    wide <- wide[utf8::utf8_valid(text[wide])]
    text[wide] <- trimws(utf8::utf8_normalize(text[wide]), whitespace = "\\h")
  }
  text
}

# R, pandas and NumPy write the id 2 as 2.0 or 2e+00 once its column holds floating-point numbers.
without_zero_decimals <- function(ids) {
  at <- which(has_match(ids, "^-?\\d+(?:\\.0+|,00?|(?:\\.\\d+)?[eE]\\+\\d\\d)$"))
  plain <- id_text(as_numbers(ids[at]))
  is_number <- length(at) > 0 && all(is_numeral(ids) | ids %in% missing_marks)
  replace(ids, at[is_number | plain %in% ids], plain[is_number | plain %in% ids])
}

# Numbers in numeric order and then text, in every locale and whatever the order of the rows.
sort_ids <- function(ids) ids[order(as_numbers(ids), ids, method = "radix")]

# The `names` of the vertices, and the `ends` as positions among them. `known` fixes the names, and
# the ids in `na` are no vertices.
code_vertices <- function(from, to, known = NULL, na = NULL) {
  are_integers <- rlang::is_bare_integer(from) && rlang::is_bare_integer(to)
  numbered <- if (are_integers && is.null(c(known, na))) cpp_number_vertices(from, to)
  if (length(numbered$ids) > 0) {
    return(list(names = as.character(numbered$ids), ends = numbered$ends))
  }
  distinct <- list(unique(from), unique(to))
  text <- without_zero_decimals(unlist(lapply(distinct, id_text)))
  names <- known %||% sort_ids(setdiff(text, c(na, NA)))
  codes <- match(text, names)
  position <- function(ids, side) {
    (if (is.character(ids)) data.table::chmatch else match)(ids, distinct[[side]])
  }
  list(
    names = names, unknown = setdiff(text[is.na(codes)], c(na, NA)),
    ends = cbind(codes[position(from, 1)], codes[length(distinct[[1]]) + position(to, 2)])
  )
}

# The columns as integers, or NULL unless all are whole numbers. R writes the id 100000 as 1e+05.
as_integers <- function(columns) {
  if (all(vapply(columns, rlang::is_bare_numeric, TRUE))) {
    integers <- suppressWarnings(lapply(columns, as.integer))
    is_exact <- function(x, y) if (is.integer(x)) !anyNA(x) else isTRUE(all(x == y))
    if (all(mapply(is_exact, columns, integers))) integers
  }
}

# p7 is like p12, and one letter like another.
id_shape <- function(ids) replaced(replaced(ids, "\\d+", "0"), "^[a-z]$", "a")

is_total <- function(ids) has_match(ids, "^(?i)(?:grand |row |col\\w* )?(?:total|sum|mean)s?:?$")
