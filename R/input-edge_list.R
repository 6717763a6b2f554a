# The arcs of a table that lists one graph's edges.
edge_list_arcs <- function(table, label, rules, file) {
  at <- if (is.null(file$columns)) {
    edge_list_columns(table, label, rules)
  } else {
    column_positions(file$columns, table$header, length(table$columns), "columns", label)
  }
  if (length(file$columns) == 2 && (needs_weights(rules) || !is.null(rules$weight_column))) {
    spare <- setdiff(seq_along(table$columns), at)
    at <- c(at, spare_weight_column(table, spare, label, rules))
  }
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
  for (k in if (!"" %in% options$na) 1:2) {
    broken <- anyNA(sides[[k]]) || (is.character(sides[[k]]) && !all(nzchar(sides[[k]])))
    if (broken && !(anyNA(sides[[k]]) && "NA" %in% options$na)) {
      abort(c(
        "{label} has an end missing in {table$place(which(is_blank(sides[[k]]))[1])}.",
        i = "Remove any units or totals. If it names a vertex with no edge, give \\
             {.code na = c(\"\", \"NA\")}."
      ))
    }
  }
  if (!is.null(table$text) && length(sides[[1]]) > 1) {
    if (is.null(options$header)) check_first_row(table, at, sides, coded, label)
    if (is.character(sides[[1]]) || is.character(sides[[2]])) {
      if (is.null(options$na)) check_missing_marks(table, coded$ends, coded$names, label)
      check_odd_ids(table, coded$ends, coded$names, label)
    }
  }
  coded
}

check_first_row <- function(table, at, sides, coded, label) {
  first <- c(sides[[1]][1], sides[[2]][1])
  header <- table$header
  is_doubtful <- if (!is.null(header)) {
    is.character(first) && any(header[at] %in% coded$names & !is_numeral(header[at])) &&
      !any(plain_names(header) %in% usual_weight_names)
  } else if (all(is_numeral(first))) {
    is_count_line(table, as_numbers(first), sides)
  } else {
    is_stray_row(first, coded)
  }
  if (is_doubtful) {
    abort_doubt(table, c(
      "{label} has a first line that may be an edge, or else a header or counts.",
      i = "Skip it with {.code header = TRUE}, or keep it with {.code header = FALSE}."
    ))
  }
}

is_count_line <- function(table, first, sides) {
  counts <- as_numbers(unlist(rows_of(table$columns[-1], 1)))
  any((length(sides[[1]]) - 1) %in% c(counts, 2 * counts)) &&
    (length(table$columns) == 2 || first[1] == first[2] || is.na(counts[2])) &&
    isTRUE(first[1] >= max(as_numbers(c(sides[[1]][-1], sides[[2]][-1]))))
}

# Text among numbers, or an edge between names that occur nowhere else and are unlike other edges'.
is_stray_row <- function(first, coded) {
  alone <- matrix(tabulate(coded$ends)[coded$ends] == 1, ncol = 2)
  lone_rows <- which(alone[, 1] & alone[, 2])
  words <- "^(?:participant|subject|person|node|vertex|name|label|id|user)(?:_?id|s)?_?[1a]?$"
  (any(alone[1, ], na.rm = TRUE) && all(is_numeral(setdiff(coded$names, first)))) ||
    (1 %in% lone_rows && any(has_match(tolower(first), words))) ||
    (identical(lone_rows, 1L) && nrow(alone) >= 5)
}

# NA may be Namibia, but not if it is only ever the partner of lone vertices, or of numbers.
check_missing_marks <- function(table, ends, names, label) {
  marks <- which(names %in% missing_marks)
  for (id in marks[!marks %in% ends[, 1] | !marks %in% ends[, 2]]) {
    rows <- which(ends[, 1] == id | ends[, 2] == id)
    among_numbers <- all(has_match(names[-id], "^(?:0|[1-9]\\d*)$"))
    if (among_numbers || !all(setdiff(ends[rows, ], id) %in% ends[-rows, ])) {
      abort(c(
        "{label} has {.val {names[id]}} on {table$place(rows[1])}, as a vertex or missing value.",
        i = "Say which with {.code na = character()} or {.code na = \"{names[id]}\"}."
      ))
    }
  }
}

# Ids from a row of units under the header, from a last row of totals, or from a stray quote.
check_odd_ids <- function(table, ends, names, label) {
  last <- ends[nrow(ends), 1]
  words <- which(!is_numeral(names))
  odd <- names[c(
    if (!is.null(table$header) && length(names) > 4 && !any(ends[-1, ] %in% words)) words,
    last[is_total(names[last]) && sum(ends %in% last) == 1], which(has_match(names, "\n"))
  )]
  if (length(odd) > 0) {
    abort("{label} has a vertex {.val {odd[1]}}. Remove any units or totals, and close any quotes.")
  }
}
