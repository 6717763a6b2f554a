# Enough for the comments at the top of most files, and for the first rows of an edge list.
start_bytes <- 4096

# The file's graph, in a form that arcs_of() knows.
read_graph_file <- function(file, label, rules) {
  check_file_exists(file$path, label)
  graph <- with_cause(strictly(read_format(file, label, rules)), "{label} cannot be read.")
  if (inherits(graph, "graph_list") && length(graph) == 1) graph <- graph[[1]]
  if (is.data.frame(graph)) frame_arcs(graph, label, rules, file) else graph
}

read_format <- function(file, label, rules) {
  if (!is.null(file$reader)) {
    return(file$reader(file$path))
  }
  delayedAssign("start", read_text(file$path, label, file$text, start_bytes))
  delayedAssign("text", read_text(file$path, label, file$text))
  format <- file$format %||% file_format(file$path, start)
  switch(format,
    rds = readRDS(file$path),
    graphml = read_graphml(read_bytes(file$path), label),
    gml = read_gml(text, label),
    lgl = read_lgl(text, label),
    ncol = table_arcs(read_ncol(file, text, label), rules, "edgelist", file$columns),
    pajek = read_pajek(text, label),
    mtx = read_matrix_market(text, label),
    table = ,
    matrix = ,
    edgelist = {
      table_arcs(read_table(file$path, start, label, file$text), rules, file$format, file$columns)
    },
    abort(c(
      "{label} is in the {format} format, which graphmean does not read.",
      i = "Give {.code graph_files(reader = )} a function that does, or leave the file out."
    ))
  )
}

# An edge list with no header, whose third column is known to be the weight.
read_ncol <- function(file, text, label) {
  options <- replace(file$text %||% list(), "header", FALSE)
  table <- text_table(text, label, options)
  table$header <- c("from", "to", "weight")[seq_along(table$columns)]
  c(table, list(label = label, options = options))
}

check_file_exists <- function(path, label) {
  if (!file.exists(path) || dir.exists(path)) abort("{label} is not a file that exists.")
}

# Readers warn where they give up early, which would lose edges. These warnings lose none.
harmless_warnings <- paste(
  "(?i)incomplete final line", "composite", "already an 'id'", "entities", "attribute target",
  "ignoring <key", "integer64",
  sep = "|"
)

strictly <- function(expr) {
  warned <- NULL
  # Leaving a reader at its warning would skip its clean-up.
  result <- withCallingHandlers(expr, warning = function(warning) {
    message <- conditionMessage(warning)
    if (!has_match(message, harmless_warnings)) warned <<- warned %||% message
    tryInvokeRestart("muffleWarning")
  })
  if (!is.null(warned)) stop(warned, call. = FALSE)
  result
}
