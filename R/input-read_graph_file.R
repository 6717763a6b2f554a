# How each format is known: by the start of its text, or else by its extension. Those in lower case
# are read. Any other file is delimited text.
file_formats <- rbind(
  GEXF = c("gexf", "(?s)<.{0,999}?<gexf"),
  graphml = c("graphml|xml", "<\\?xml|<graphml"),
  gml = c("gml", "(?:(?:Creator|Version)\\b.*\n)*graph\\s*\\["),
  pajek = c("net|paj|pajek", "(?:%.*\\s+)*(?i)\\*(?:vertices|network)\\s"),
  mtx = c("mtx", "%+\\h*(?i)MatrixMarket"),
  lgl = c("lgl", NA),
  rds = c("rds", NA),
  `KONECT two-mode (bipartite)` = c(NA, "%\\h*bip\\s"),
  `Graphviz DOT` = c("dot|gv", "(?://.*\n|/\\*.*\n)*(?:strict )?(?:di)?graph\\b[^,;\n]*\\s*\\{(?!['}])"),
  DIMACS = c("dimacs|col|clq", "(?:c(?: .*)?\n)*p [a-z]+ +\\d+ +\\d"),
  `UCINET DL` = c("dl", "(?i)dl[\\s,]+(?:n[rcm]?\\h*=|n \\d+\\s+(?:format|data|labels))"),
  `graph6 or sparse6` = c("g6|s6|d6|graph6|sparse6", ">>\\w+6<<"),
  `adjacency list` = c("adjlist|multiline_adjlist", NA),
  METIS = c("metis", NA), TGF = c("tgf", NA), XGMML = c("xgmml", NA),
  GDF = c("gdf", "nodedef>"), VNA = c("vna", "(?i)\\*(?:node|tie) data"),
  LEDA = c("gw|leda", "LEDA\\.GRAPH"),
  JSON = c("json|cyjs", "\\{\\s*\"|\\[\\s*[[{]"),
  `Excel or OpenDocument` = c("xlsx?|xlsm|ods", NA), MATLAB = c("mat", "MATLAB \\d"),
  NumPy = c("np[yz]", NA), HDF5 = c("h5|hdf5", NA), `Python pickle` = c("g?pickle|pkl", NA),
  Parquet = c("parquet", NA), `R workspace` = c("rdata|rda", NA), NIfTI = c("nii", NA),
  UCINET = c("##[hd]", NA), Gephi = c("gephi", NA), archive = c("zip|tar|tgz|7z", NA)
)
readable_formats <- c("graphml", "gml", "pajek", "mtx", "lgl", "rds", "edgelist", "matrix")

# One pattern with a group for each format, since a match costs less than a call.
format_matcher <- function(patterns, template) {
  known <- patterns[!is.na(patterns)]
  pattern <- sprintf(template, paste0("(", known, ")", collapse = "|"))
  function(text) {
    found <- regexpr(pattern, text, perl = TRUE, useBytes = TRUE)
    if (found > 0) names(known)[attr(found, "capture.length") > 0]
  }
}
format_by_extension <- format_matcher(file_formats[, 1], "(?i)\\.(?:%s)(?:\\.(?:gz|bz2|xz))?$")
format_by_start <- format_matcher(file_formats[, 2], "^\\s*+(?:%s)")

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
  delayedAssign("start", read_text(file$path, label, file$text$encoding, start_bytes))
  delayedAssign("text", read_text(file$path, label, file$text$encoding))
  format <- file$format %||% file_format(file$path, start)
  switch(format,
    rds = readRDS(file$path),
    graphml = read_graphml(read_bytes(file$path), label),
    gml = read_gml(text, label),
    lgl = read_with_igraph(charToRaw(text), "lgl"),
    pajek = read_pajek(text, label),
    mtx = read_matrix_market(text, label),
    table = ,
    matrix = ,
    edgelist = table_arcs(read_table(file$path, start, label, file$text), label, rules, file),
    abort(c(
      "{label} is in the {format} format, which graphmean does not read.",
      i = "Give {.code graph_files(reader = )} a function that does, or leave the file out."
    ))
  )
}

file_format <- function(path, start) {
  named <- format_by_extension(path) %||% "table"
  # A file of a named format need not be text, and FSL and Pajek write text to .mat files.
  if (named == "rds" || (named != "table" && is.null(tryCatch(start, error = function(e) NULL)))) {
    return(named)
  }
  format_by_start(start) %||% if (named == "MATLAB") "table" else named
}

check_file_exists <- function(path, label) {
  if (!file.exists(path) || dir.exists(path)) abort("{label} is not a file that exists.")
}

# Readers warn where they give up early, which would lose edges. These warnings lose none.
harmless_warnings <- "incomplete final line|[Cc]omposite|already an 'id'|entities|unknown attribute key"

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
