# Tells an adjacency matrix from an edge list, and gives the arcs of either.
read_delimited_graph <- function(file, label) {
  table <- read_table(file$path, label, file$text)
  format <- file$format %||% if (is.null(file$columns)) table_format(table, label) else "edgelist"
  arcs <- if (format == "matrix") {
    adjacency <- table_matrix(table) %||% abort("{label} is not a square table of numbers.")
    check_cells(adjacency, table, label)
    matrix_arcs(adjacency, label)
  } else {
    edge_list_arcs(table, file, label)
  }
  arcs$titles <- table$titles
  arcs
}

# NULL unless the table is square, apart from a column of row names, and mostly numbers.
table_matrix <- function(table) {
  rows <- length(table$line)
  extra <- length(table$columns) - rows
  if (rows == 0 || !extra %in% 0:1 || (extra == 1 && anyDuplicated(table$columns[[1]]))) {
    return(NULL)
  }
  values <- as_numbers(unlist(utils::tail(table$columns, rows)))
  if (sum(is.na(values)) > rows + (rows > 3) * length(values) / 4) {
    return(NULL)
  }
  names <- if (extra == 1) table$columns[[1]]
  header <- utils::tail(table$header, rows)
  if (!is.null(header) && !setequal(names, header) && (is.null(names) || is_counter(names))) {
    names <- header
  }
  matrix(values, rows, dimnames = list(names, header))
}

# The diagonal may hold anything.
check_cells <- function(adjacency, table, label) {
  bad <- which(is.na(adjacency) & row(adjacency) != col(adjacency), arr.ind = TRUE)
  if (nrow(bad) > 0) {
    abort_no_number(table, length(table$columns) - ncol(adjacency) + bad[1, 2], bad[1, 1], label)
  }
}

abort_no_number <- function(table, column, row, label) {
  abort("{label} has {.val {table$columns[[column]][row]}} on line {table$line[row]}, where a \\
         number belongs.")
}

table_format <- function(table, label) {
  adjacency <- table_matrix(table)
  if (is.null(adjacency)) {
    return("edgelist")
  }
  named_alike <- !is.null(table$header) && identical(table$header[-1], table$columns[[1]])
  symmetric <- isSymmetric(unname(adjacency)) && isTRUE(all(diag(adjacency) == 0))
  if (named_alike || (symmetric && nrow(adjacency) > 1)) {
    "matrix"
  } else if (names_edge_columns(table$header) && !identical(table$header, paste0("V", 1:3))) {
    "edgelist"
  } else if (nrow(adjacency) > 3) {
    "matrix"
  } else if (nrow(adjacency) == length(table$columns) &&
    (all(adjacency %in% 0:1) || isSymmetric(unname(adjacency)))) {
    abort(c(
      "{label} may be a small adjacency matrix or a short edge list.",
      i = "Say which with {.code graph_files(format = \"matrix\")} or {.val edgelist}."
    ))
  } else {
    "edgelist"
  }
}

# V1 and V2 are also how R names the columns of a matrix.
names_edge_columns <- function(header) {
  names <- plain_names(header)
  ends <- usual_ends(names)
  !is.null(ends) && (length(names) < 4 || !sub("2$", "3", names[ends[2]]) %in% names[-ends])
}
