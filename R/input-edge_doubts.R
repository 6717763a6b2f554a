# A header is in doubt if its names are like vertices. A first edge is in doubt if it counts the
# others, or if it touches none of them and is the only one of its kind.
check_first_row <- function(table, coded, ends = coded$ends, words = coded$words) {
  names <- table$header[coded$at]
  is_unclear <- if (!is.null(names)) {
    any(names %in% words, id_shape(names) %in% c("0", id_shape(words[1:100]))) &&
      !has_row_names(table) && length(named_weights(table, list())) == 0
  } else if (nrow(ends) > 1 && !all(is_numeral(top <- words[ends[1, ]]))) {
    alone <- which(rowSums(array(tabulate(ends)[ends], dim(ends))) == 2)
    1 %in% alone && !(length(alone) > 1 && all(id_shape(top) %in% id_shape(words[-ends[1, ]])))
  }
  # What passed for a header may be a title above the counts.
  is_first <- is.null(names) || nrow(ends) > 5 && is.null(usual_ends(names))
  if (isTRUE(is_unclear) || is_first && are_counts(table, coded, 1)) {
    ask(table, "starts with an edge, a header or counts", "header = TRUE", "header = FALSE")
  }
}

# The vertices and then the edges, which may be listed both ways; or the edges first.
are_counts <- function(table, coded, row, edges = nrow(coded$ends) - 1) {
  counts <- if (coded$at[1] == 1) as_numbers(unlist(rows_of(table$columns, row)))
  ids <- if (any(counts %in% (edges / 1:2))) as_numbers(coded$names[unique(c(coded$ends[-row, ]))])
  has_size <- all(counts[1] >= ids) || counts[1] == max(length(ids), 4)
  isTRUE(any(counts[-1] %in% (edges / 1:2)) && has_size || counts[1] == edges && all(edges > ids))
}

# "#2" may start a comment unless such ids end edges too.
check_comments <- function(table, coded, ends = coded$ends) {
  marked <- which(substr(coded$words, 1, 1) %in% c("#", "%"))
  if (any(marked %in% ends[, 1]) && !any(marked %in% ends[, 2])) {
    doubt <- paste("has a comment or a row on", first_place(table, ends, marked))
    ask(table, doubt, 'comment = "#"', 'comment = ""')
  }
}

check_strays <- function(table, coded, ends = coded$ends, words = coded$words, n = nrow(ends)) {
  odd <- if (!is.null(words)) odd_ids(ends, words, table$options$header)
  sums_up <- c(FALSE, n > 5 && are_counts(table, coded, n))
  if (!is.null(words)) sums_up <- sums_up | is_total(words[ends[n, ]])
  if (any(sums_up)) odd <- c(odd, setdiff(ends[n, sums_up], ends[-n, ]))
  if (length(odd) > 0) {
    id <- intersect(t(ends), odd)[1]
    doubt <- 'has "%s" on %s, as a vertex, a missing value, a note, a header, counts or totals'
    doubt <- sprintf(doubt, coded$names[id], first_place(table, ends, id))
    ask(table, doubt, "na = character()", sprintf('na = "%s"', coded$names[id]))
  }
}

first_place <- function(table, ends, ids) table$place(min(row(ends)[ends %in% ids]))

# Ids are numbers, names or neither. A mark such as NA, or an id whose kind links no rows, is odd
# beside a vertex with no other row, or among plain numbers. But X may hang from chromosome 3.
odd_ids <- function(ends, ids, header) {
  ends[which(ends[, 1] == ends[, 2]), 1] <- NA
  counts <- tabulate(c(ends, if (isFALSE(header)) ends[1, ]), length(ids))
  starts <- tabulate(ends[, 1], length(ids)) > 0
  kinds <- has_match(ids, "^-?[\\w\\x80-\\xff][^:?#]*$") + has_match(ids, "^\\d+$")
  is_mark <- ids %in% missing_marks | ids %in% c("-1", "-9", "-99", "-999") & !starts
  links <- counts > 1 & !is_mark
  odd <- which(counts > 0 & (is_mark | any(links) & !kinds %in% kinds[links]))
  beside_lone <- if (length(odd) > 0) odd %in% ends[counts[ends[, 2:1]] %in% c(1, NA)]
  among_numbers <- all(has_match(ids[links], "^(?:0|[1-9]\\d*)$"))
  is_odd <- beside_lone | among_numbers & (is_mark[odd] | starts[odd] | length(odd) > 2)
  c(odd[is_odd], which(has_match(ids, ". # ")))
}
