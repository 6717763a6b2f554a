# Vertex ids are labels. Numbers become the text that a person would write, never "1e+05", and text
# takes one Unicode form.
id_text <- function(ids) {
  if (is.double(ids) && !is.object(ids)) {
    return(replace(sprintf(c("%.15g", "%.0f")[1 + (ids %% 1) %in% 0], ids), is.na(ids), NA))
  }
  if (inherits(ids, "integer64")) rlang::check_installed("bit64")
  text <- as.character(ids)
  wide <- if (!is.integer(ids)) which(has_match(text, "[\\x80-\\xff]"))
  if (length(wide) > 0) {
    wide <- wide[utf8::utf8_valid(text[wide])]
    text[wide] <- trimws(utf8::utf8_normalize(text[wide]), whitespace = "\\h")
  }
  text
}

# pandas and NumPy write the id 2 as 2.0 or 2.000e+00 once its column holds floating-point numbers.
without_zero_decimals <- function(ids) {
  at <- which(has_match(ids, "^-?\\d+\\.(?:0+|\\d+e\\+\\d+)$"))
  plain <- id_text(as.numeric(ids[at]))
  is_number <- length(at) > 0 && all(is_numeral(ids) | ids %in% missing_marks)
  replace(ids, at[is_number | plain %in% ids], plain[is_number | plain %in% ids])
}

# Numbers in numeric order and then text, in every locale and whatever the order of the rows.
sort_ids <- function(ids) ids[order(suppressWarnings(as.numeric(ids)), ids, method = "radix")]

# The `names` of the vertices, and the `ends` as positions among them. `known` fixes the names, and
# the ids in `na` are no vertices.
code_vertices <- function(from, to, known = NULL, na = NULL) {
  if (is.null(c(known, na)) && are_small_integers(from) && are_small_integers(to)) {
    ends <- cbind(from, to, deparse.level = 0) + 1L
    used <- tabulate(ends) > 0
    return(list(names = as.character(which(used) - 1L), ends = array(cumsum(used)[ends], dim(ends))))
  }
  distinct <- list(unique(from), unique(to))
  text <- without_zero_decimals(unlist(lapply(distinct, id_text)))
  names <- known %||% sort_ids(setdiff(text, c(na, NA)))
  codes <- match(text, names)
  position <- function(ids, side) (if (is.character(ids)) data.table::chmatch else match)(ids, distinct[[side]])
  list(
    names = names, unknown = setdiff(text[is.na(codes)], c(na, NA)),
    ends = cbind(codes[position(from, 1)], codes[length(distinct[[1]]) + position(to, 2)])
  )
}

# Such ids can be counted in a table no larger than a few times their number, with no hashing.
are_small_integers <- function(ids) {
  is.integer(ids) && !is.object(ids) && length(ids) > 0 && !anyNA(ids) && min(ids) >= 0 &&
    max(ids) < 8 * length(ids) + 1e4
}
