# For each of `references`, the named list of columns that it picks from a table or its file.
edge_table <- function(edges, references, options) {
  from_file <- rlang::is_string(edges)
  label <- if (from_file) paste0("`edges` (\"", edges, "\")") else "`edges`"
  table <- if (from_file) read_edge_table(edges, label, options) else memory_table(edges, options)
  if (length(table$line) == 0) abort("{label} has no rows.")
  references$weight <- weight_reference(references$weight, table$header)
  positions <- referenced_positions(references, table, label)
  names <- table$header %||% paste0("V", seq_along(table$columns))
  if (is.null(table$header)) names[positions$time] <- "time"
  if (from_file) table <- with_typed_columns(table, positions, label)
  for (j in unlist(positions)) check_complete(table$columns[[j]], names[j], label)
  lapply(positions, function(at) if (length(at) > 0) stats::setNames(table$columns[at], names[at]))
}

read_edge_table <- function(path, label, options) {
  check_file_exists(path, label)
  table <- with_cause(read_table(path, label, options), "{label} cannot be read.")
  report_losses(cbind(0, 0, 0, table$titles))
  # Row names are no column of the table that was saved.
  if (identical(table$header[1], "")) {
    table[c("header", "columns")] <- list(table$header[-1], table$columns[-1])
  }
  table
}

memory_table <- function(edges, options) {
  if (!is.data.frame(edges) && !is.matrix(edges)) {
    abort("{.arg edges} must be a data frame, a matrix or one file path.")
  }
  given <- names(Filter(Negate(is.null), options))
  if (length(given) > 0) abort("{.arg {given}} appl{?ies/y} only when {.arg edges} is a file.")
  list(
    columns = as.list(as.data.frame(edges)), header = colnames(edges), line = seq_len(nrow(edges))
  )
}

weight_reference <- function(weight, header) {
  if (isFALSE(weight)) {
    return(NULL)
  }
  weight %||% Find(function(name) tolower(name) == "weight", header)
}

referenced_positions <- function(references, table, label) {
  positions <- Map(function(reference, arg) {
    if (is.null(reference) && !arg %in% c("from", "to")) {
      return(NULL)
    }
    allowed <- length(reference) == 1 || (arg == "by" && length(reference) > 1)
    if (!allowed || !are_column_references(reference)) {
      abort("{.arg {arg}} must be the position or name of a column.")
    }
    column_positions(reference, table$header, length(table$columns), arg, label)
  }, references, names(references))
  used <- unlist(positions)
  if (anyDuplicated(used)) {
    abort("{.arg {names(Filter(length, positions))}} must all be different columns.")
  }
  positions
}

with_typed_columns <- function(table, positions, label) {
  check_no_gaps(table, unlist(positions), label)
  for (j in positions$weight) table$columns[[j]] <- table_numbers(table, j, label)
  for (j in positions$by) {
    # Ids become numbers only if nothing is lost, as the zeros of "007" would be.
    distinct <- unique(table$columns[[j]])
    if (all_numerals(distinct) && identical(id_text(as_numbers(distinct)), distinct)) {
      table$columns[[j]] <- as_numbers(table$columns[[j]])
    }
  }
  table
}

check_complete <- function(column, name, label) {
  if (!is.null(dim(column)) || (is.list(column) && !inherits(column, "POSIXlt"))) {
    abort("Column {.val {name}} of {label} must be a plain vector.")
  }
  if (anyNA(column)) {
    abort("Column {.val {name}} of {label} is missing in row {which(is.na(column))[1]}.")
  }
}
