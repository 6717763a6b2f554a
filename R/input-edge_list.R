# The arcs of a table that lists one graph's edges.
edge_list_arcs <- function(table, label, rules, file) {
  at <- edge_list_columns(table, label, rules, file$columns)
  coded <- table_ends(table, at[1:2], label, file$text)
  weights <- if (length(at) == 3) table_weights(table, at[3], coded, label)
  row_arcs(coded$ends, coded$names, weights, are_arcs(table, rules))
}

# A row with one end needs no weight.
table_weights <- function(table, j, coded, label) {
  table_numbers(table, j, label, exempt = if (anyNA(coded$ends)) which(is.na(rowSums(coded$ends))))
}

# Rows are arcs if `symmetrize` is given, except those that Gephi's Type column calls undirected.
are_arcs <- function(table, rules) {
  type <- if (!is.null(rules$symmetrize)) match("type", plain_names(table$header)) else NA
  if (is.na(type)) !is.null(rules$symmetrize) else tolower(table$columns[[type]]) != "undirected"
}

# `is_arc` is one flag, or one for each row. A row with a missing end only names a vertex.
row_arcs <- function(ends, names, weights, is_arc, vertices = length(names)) {
  directed <- any(is_arc)
  if (anyNA(ends) || (directed && !all(is_arc))) {
    whole <- !is.na(ends[, 1] + ends[, 2])
    mirrored <- whole & directed & !is_arc & ends[, 1] != ends[, 2]
    ends <- rbind(ends[whole, , drop = FALSE], ends[mirrored, 2:1, drop = FALSE])
    weights <- c(weights[whole], weights[mirrored])
  }
  new_arcs(vertices, ends = ends, weights = weights, directed = directed, names = names)
}

# The ends in two columns, as code_vertices() gives them.
table_ends <- function(table, at, label, options, known = NULL) {
  sides <- lapply(at, table_labels, table = table)
  coded <- code_vertices(sides[[1]], sides[[2]], known, options$na)
  for (ids in if (!"" %in% options$na) sides) {
    if ((anyNA(ids) && !"NA" %in% options$na) || (is.character(ids) && !all(nzchar(ids)))) {
      doubt <- "has an end missing in {table$place(which(is_blank(ids))[1])}"
      ask(table, paste0(doubt, ", as units, totals or a lone vertex have"), 'na = c("", "NA")')
    }
  }
  lines <- nrow(coded$ends) + !is.null(table$header)
  if (!is.null(table$text) && lines > 1) check_rows(table, at, sides, coded, label, options)
  coded
}

# Not every row of a file is an edge. A header is in doubt if its names are vertices, and a first
# edge if it counts the others or stands apart from them.
check_rows <- function(table, at, sides, coded, label, options) {
  names <- table$header[at]
  first <- c(sides[[1]][1], sides[[2]][1])
  is_doubtful <- if (!is.null(names)) {
    is.character(first) && any(names %in% coded$names & !is_numeral(names)) &&
      !any(plain_names(table$header) %in% usual_weight_names)
  } else if (all(is_numeral(first))) {
    is_count_line(table, as_numbers(first), sides)
  } else {
    stands_apart(coded$ends, coded$names)
  }
  if (is_doubtful && is.null(options$header)) {
    ask(table, "starts with an edge, a header or counts", "header = TRUE", "header = FALSE")
  }
  if (is.character(first)) {
    if (is.null(options$na)) check_missing_marks(table, coded$ends, coded$names, label)
    check_odd_ids(table, coded$ends, coded$names, label)
  }
}

is_count_line <- function(table, first, sides) {
  counts <- as_numbers(unlist(rows_of(table$columns[-1], 1)))
  any((length(sides[[1]]) - 1) %in% c(counts, 2 * counts)) &&
    (is.na(counts[2]) || first[1] == first[2]) &&
    isTRUE(first[1] >= max(as_numbers(c(sides[[1]][-1], sides[[2]][-1]))))
}

# The first row is text above numbers, or touches no other row and is the only one of its kind.
stands_apart <- function(ends, names) {
  alone <- which(rowSums(matrix(tabulate(ends)[ends], ncol = 2)) == 2)
  is_unlike <- function() !all(id_shape(names[ends[1, ]]) %in% id_shape(names[-ends[1, ]]))
  starts_with_words(ends, names) || (1 %in% alone && (length(alone) == 1 || is_unlike()))
}

starts_with_words <- function(ends, names) {
  words <- which(!is_numeral(names))
  length(words) > 0 && !any(ends[-1, ] %in% words)
}

# NA may be Namibia, but not if it is only ever the partner of lone vertices, or of numbers.
check_missing_marks <- function(table, ends, names, label) {
  marks <- which(names %in% missing_marks)
  for (id in marks[!marks %in% ends[, 1] | !marks %in% ends[, 2]]) {
    rows <- which(ends[, 1] == id | ends[, 2] == id)
    among_numbers <- all(has_match(names[-id], "^(?:0|[1-9]\\d*)$"))
    if (among_numbers || !all(setdiff(ends[rows, ], id) %in% ends[-rows, ])) {
      doubt <- "has {.val {names[id]}} on {table$place(rows[1])}, as a vertex or missing value"
      ask(NULL, doubt, "na = character()", sprintf('na = "%s"', names[id]))
    }
  }
}

# Ids from a row of units under the header, from a last row of totals, or from a stray quote.
check_odd_ids <- function(table, ends, names, label) {
  last <- ends[nrow(ends), 1]
  has_units <- !is.null(table$header) && length(names) > 4 && starts_with_words(ends, names)
  odd <- c(
    if (has_units) names[!is_numeral(names)], names[has_match(names, "\n")],
    names[last][is_total(names[last]) && sum(ends %in% last) == 1]
  )
  if (length(odd) > 0) {
    abort("{label} has a vertex {.val {odd[1]}}. Remove any units or totals, and close any quotes.")
  }
}
