# A header is in doubt if its names are like vertices. A first edge is in doubt if it counts the
# others, or if it touches none of them and is the only one of its kind.
check_first_row <- function(table, at, ends, ids, texts, header = table$header) {
  first <- as_numbers(unlist(rows_of(table$columns, 1)))
  is_unclear <- if (!is.null(header)) {
    any(header[at] %in% texts, id_shape(header[at]) %in% c("0", id_shape(texts[1:100]))) &&
      !has_row_names(table) && length(named_weights(table, list())) == 0
  } else if (anyNA(first[at]) && nrow(ends) > 1) {
    alone <- which(rowSums(array(tabulate(ends)[ends], dim(ends))) == 2)
    1 %in% alone && !(length(alone) > 1 && is_like(ids[ends[1, ]], ids[-ends[1, ]]))
  }
  # What passed for a header may be a title above the counts.
  is_first <- at[1] == 1 && (is.null(header) || nrow(ends) > 5 && is.null(usual_ends(header)))
  if (isTRUE(is_unclear) || isTRUE(is_first && are_counts(first, ends, ids))) {
    ask(table, "starts with an edge, a header or counts", "header = TRUE", "header = FALSE")
  }
}

is_like <- function(ids, others) all(id_shape(ids) %in% id_shape(others))

# The vertices and then the edges, which may be listed both ways; or the edges first.
are_counts <- function(row, ends, ids, later = as_numbers(ids[unique(c(ends[-1, ]))])) {
  edges <- nrow(ends) - 1
  edges %in% outer(row[-1], 1:2) && (all(row[1] >= later) || row[1] == max(length(later), 4)) ||
    row[1] == edges && all(edges > later)
}

# "#2" may start a comment unless such ids end edges too.
check_ids <- function(table, ends, ids) {
  odd <- if (is.null(table$options$na)) odd_ids(ends, ids, isFALSE(table$options$header))[1]
  if (isTRUE(odd > 0)) {
    doubt <- 'has "%s" on %s, as a vertex, a missing value, a note, a header, counts or totals'
    doubt <- sprintf(doubt, ids[odd], table$place(min(row(ends)[ends %in% odd])))
    ask(table, doubt, "na = character()", sprintf('na = "%s"', ids[odd]))
  }
  marked <- which(startsWith(ids, "#") | startsWith(ids, "%"))
  if (any(marked %in% ends[, 1]) && !any(marked %in% ends[, 2]) && is.null(table$options$comment)) {
    doubt <- paste("has a comment or a row on", table$place(which(ends[, 1] %in% marked)[1]))
    ask(table, doubt, 'comment = "#"', 'comment = ""')
  }
}

# A note or a row of units stands apart from the graph or above it, and its ids are of another kind:
# numbers, words or neither. NA may be Namibia, but hardly beside lone vertices or plain numbers.
odd_ids <- function(ends, ids, starts_with_edge) {
  kinds <- has_match(ids, "^-?[\\w\\x80-\\xff][^:?#]*$") + has_match(ids, "^\\d+$")
  marks <- which(ids %in% c(missing_marks, "-1", "-9", "-99", "-999"))
  totals <- which(is_total(ids))
  if (all(kinds == 1) && length(c(marks, totals)) == 0) {
    return(NULL)
  }
  ends[which(ends[, 1] == ends[, 2]), 2] <- NA
  counts <- tabulate(ends, length(ids))
  only_in <- function(cells) tabulate(cells, length(ids)) == counts & counts > 0
  beside_lone <- ends[counts[ends[, 2:1]] %in% c(1, NA)]
  top <- only_in(ends[seq_len(min(nrow(ends) %/% 3, 2)), ])
  is_above <- all(top[ends[1, ]], na.rm = TRUE) || all(kinds[!top] == 2)
  detached <- only_in(beside_lone)
  apart <- ifelse(top, is_above && !starts_with_edge, detached & any(counts[!detached] > 1))
  is_note <- apart & !kinds %in% kinds[!apart] | has_match(ids, ". # ")
  is_gap <- function(id) id %in% beside_lone || all(has_match(ids[-id], "^(?:0|[1-9]\\d*)$"))
  marks <- marks[counts[marks] > 0 & !(is_numeral(ids[marks]) & marks %in% ends[, 1])]
  c(Filter(is_gap, marks), which(is_note), totals[only_in(ends[nrow(ends), ])[totals]])
}
