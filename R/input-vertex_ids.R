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

# R, pandas and NumPy write the id 2 as 2.0 or 2e+00 once its column holds floating-point numbers.
without_zero_decimals <- function(ids) {
  at <- which(has_match(ids, "^-?\\d+(?:\\.0+|(?:\\.\\d+)?[eE]\\+\\d\\d)$"))
  plain <- id_text(as.numeric(ids[at]))
  is_number <- length(at) > 0 && all(is_numeral(ids) | ids %in% missing_marks)
  replace(ids, at[is_number | plain %in% ids], plain[is_number | plain %in% ids])
}

# Numbers in numeric order and then text, in every locale and whatever the order of the rows.
sort_ids <- function(ids) ids[order(suppressWarnings(as.numeric(ids)), ids, method = "radix")]

# The `names` of the vertices, and the `ends` as positions among them. `known` fixes the names, and
# the ids in `na` are no vertices.
code_vertices <- function(from, to, known = NULL, na = NULL) {
  counted <- if (is.null(c(known, na))) code_small_integers(from, to)
  if (!is.null(counted)) {
    return(counted)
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

# Integers in a range of a few times their number need no hashing. NULL for any other ids.
code_small_integers <- function(from, to) {
  if (!rlang::is_bare_integer(from) || !rlang::is_bare_integer(to) || length(from) == 0) {
    return(NULL)
  }
  ends <- c(from, to)
  offset <- min(ends) - 1
  span <- max(ends) - offset
  if (is.na(span) || span > min(4 * length(ends) + 1e4, 1e9) || offset < -1) {
    return(NULL)
  }
  if (offset != 0) ends <- ends - as.integer(offset)
  used <- tabulate(ends, span) > 0
  if (!all(used)) ends <- cumsum(used)[ends]
  dim(ends) <- c(length(from), 2L)
  list(names = as.character(which(used) + as.integer(offset)), ends = ends)
}
