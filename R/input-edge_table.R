# The parts of a long table of edges, or of its file: the `coded` ends, the `weights`, whether rows
# are arcs, and the named lists of the `by` and `time` columns.
edge_table <- function(edges, references, rules, options, known) {
  from_file <- rlang::is_string(edges)
  label <- if (from_file) paste0("`edges` (\"", printable(edges), "\")") else "`edges`"
  table <- (if (from_file) read_edge_table else memory_table)(edges, label, options)
  if (length(table$columns) < 2 || length(table$columns[[1]]) == 0) abort("{label} has no edges.")
  at <- edge_positions(references, table, label, rules)
  names <- table$header %||% replace(paste0("V", seq_along(table$columns)), at$time, "time")
  for (j in unlist(at)) check_plain(table$columns[[j]], names[j], label)
  coded <- table_ends(table, c(at$from, at$to), known)
  if (length(coded$unknown) > 0) {
    abort("{.arg vertices} lacks the id {.val {coded$unknown[1]}}, which {label} holds.")
  }
  keys <- function(at) {
    if (length(at) > 0) stats::setNames(lapply(at, key_column, table, names, label), names[at])
  }
  list(
    coded = coded, is_arc = are_arcs(table, rules), by = keys(at$by), time = keys(at$time),
    weights = if (length(at$weight) > 0) table_numbers(table, at$weight, lone_rows(coded$ends))
  )
}

read_edge_table <- function(path, label, options) {
  check_file_exists(path, label)
  table <- with_cause(strictly({
    start <- read_text(path, label, options, start_bytes)
    format <- file_format(path, start)
    if (format != "table") abort("{label} is in the {format} format, and not delimited text.")
    read_table(path, start, label, options)
  }), "{label} cannot be read.")
  report_losses(cbind(0, 0, 0, table$titles))
  # Row names are no column of the table that was saved.
  if (identical(table$header[1], "")) {
    text <- table$text
    table$text <- function(j) text(j + 1)
    table[c("header", "columns")] <- list(table$header[-1], table$columns[-1])
  }
  table
}

memory_table <- function(edges, label, options) {
  if (!is.data.frame(edges) && !is.matrix(edges)) {
    abort("{.arg edges} must be a data frame, a matrix or one file path.")
  }
  given <- setdiff(names(Filter(Negate(is.null), options)), "na")
  if (length(given) > 0) abort("{.arg {given}} appl{?ies/y} only when {.arg edges} is a file.")
  # Without its methods, a 64-bit integer looks like a tiny double.
  if (is.list(edges) && any(vapply(edges, inherits, TRUE, "integer64"))) {
    rlang::check_installed("bit64")
  }
  frame_table(edges, label, options)
}

edge_positions <- function(references, table, label, rules) {
  no_weight <- isFALSE(references$weight)
  if (no_weight) references$weight <- NULL
  if (!is.null(references$from) || !is.null(references$to)) {
    references[c("from", "to")] <- list(references$from %||% 1, references$to %||% 2)
  }
  references <- Filter(Negate(is.null), references)
  at <- Map(referenced_position, references, names(references), list(table), label)
  if (anyDuplicated(unlist(at))) abort("{.arg {names(at)}} must all be different columns.")
  if (is.null(c(at$by, at$time))) {
    abort("Give {.arg by} or {.arg time}, to say which graph a row is in.")
  }
  free <- function() setdiff(filled_columns(table), unlist(at))
  if (is.null(at$from)) {
    others <- setdiff(free(), named_weights(table, rules))
    ends <- others[usual_ends(table$header[others])]
    at[c("from", "to")] <- (if (length(ends) > 0) ends else leading_ends(table, others)) %||%
      ask(table, "has no two columns that are clearly the ends", "from = , to =")
  }
  if (!no_weight) at$weight <- at$weight %||% weight_column(table, free(), rules)
  at
}

referenced_position <- function(reference, arg, table, label) {
  allowed <- length(reference) == 1 || (arg == "by" && length(reference) > 1)
  if (!allowed || !are_column_references(reference)) {
    abort("{.arg {arg}} must be the position or name of a column.")
  }
  column_positions(reference, table$header, length(table$columns), arg, label)
}

check_plain <- function(column, name, label) {
  if (!is.null(dim(column)) || (is.list(column) && !inherits(column, "POSIXlt"))) {
    abort("Column {.val {name}} of {label} must be a plain vector.")
  }
}

key_column <- function(j, table, names, label) {
  keys <- table_labels(table, j)
  gaps <- if (is.null(table$text)) is.na(keys) else is_blank(keys)
  if (any(gaps)) {
    abort("Column {.val {names[j]}} of {label} is missing in {table$place(which(gaps)[1])}.")
  }
  if (!is.character(keys)) {
    return(if (is.null(table$text)) keys else as.numeric(keys))
  }
  distinct <- unique(keys)
  # A file's ids become numbers only if nothing is lost, as the zeros of "007" would be.
  numbers <- as_numbers(distinct)
  is_lossless <- !is.null(table$text) && identical(id_text(numbers), distinct)
  (if (is_lossless) numbers else id_text(distinct))[data.table::chmatch(keys, distinct)]
}
