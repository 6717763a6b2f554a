formats_by_extension <- c(
  graphml = "graphml", xml = "graphml", gml = "gml", net = "pajek", paj = "pajek", pajek = "pajek",
  mtx = "mtx", rds = "rds"
)

# The file's graph, in a form that arcs_of() knows.
read_graph_file <- function(file, label) {
  check_file_exists(file$path, label)
  extension <- tools::file_ext(sub("\\.gz$", "", tolower(file$path)))
  format <- file$format %||% unname(formats_by_extension[extension])
  with_cause(
    switch(format,
      graphml = ,
      gml = ,
      pajek = read_with_igraph(file$path, format),
      mtx = strictly(Matrix::readMM(gzfile(file$path))),
      rds = strictly(readRDS(file$path)),
      read_delimited_graph(file, label)
    ),
    "{label} cannot be read."
  )
}

check_file_exists <- function(path, label) {
  if (!utils::file_test("-f", path)) abort("{label} is not a file that exists.")
}

# Readers warn where they give up early, which would lose rows.
strictly <- function(expr) {
  warned <- NULL
  # Leaving a reader at its warning would skip its clean-up.
  result <- withCallingHandlers(expr, warning = function(warning) {
    warned <<- warned %||% conditionMessage(warning)
    invokeRestart("muffleWarning")
  })
  if (!is.null(warned)) stop(warned, call. = FALSE)
  result
}

read_with_igraph <- function(path, format) {
  # igraph's readers need a plain file. XML declares its own encoding.
  plain <- withr::local_tempfile()
  bytes <- read_bytes(path)
  writeBin(if (format == "graphml") bytes else charToRaw(decode_text(bytes)), plain)
  graph <- igraph::read_graph(plain, format)
  ids <- intersect(c("name", "label", "id"), igraph::vertex_attr_names(graph))
  if (length(ids) > 0 && ids[1] != "name") {
    graph <- igraph::set_vertex_attr(
      graph, "name",
      value = id_text(igraph::vertex_attr(graph, ids[1]))
    )
  }
  graph
}
