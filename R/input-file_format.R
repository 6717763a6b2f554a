# How each format is known: by the start of its text, or else by its extension. Those in lower case
# are read. Any other file is delimited text.
file_formats <- rbind(
  GEXF = c("gexf", "(?s)<.{0,999}?<gexf"),
  graphml = c("graphml xml", "<\\?xml|<graphml"),
  gml = c("gml", "(?:(?:Creator|Version)\\b.*\n)*graph\\s*\\["),
  pajek = c("net paj pajek", "(?:%.*\\s+)*(?i)\\*(?:vertices|network)\\s"),
  mtx = c("mtx", "%+\\h*(?i)MatrixMarket"),
  lgl = c("lgl", NA), ncol = c("ncol", NA), rds = c("rds", NA),
  `KONECT two-mode (bipartite)` = c(NA, "%\\h*bip\\s"),
  `Graphviz DOT` = c("dot gv", "(?:/[/*].*\n)*(?:strict )?(?:di)?graph\\b[^,;\n]*\\s*\\{(?!['}])"),
  DIMACS = c("dimacs col clq", "(?:c(?: .*)?\n)*p [a-z]+ +\\d+ +\\d"),
  `UCINET DL` = c("dl", "(?i)dl[\\s,]+(?:n[rcm]?\\h*=|n \\d+\\s+(?:format|data|labels))"),
  `graph6 or sparse6` = c("g6 s6 d6 graph6 sparse6", ">>\\w+6<<"),
  `adjacency list` = c("adjlist multiline_adjlist", NA),
  METIS = c("metis", NA), TGF = c("tgf", NA), XGMML = c("xgmml", NA), SIF = c("sif", NA),
  GDF = c("gdf", "nodedef>"), VNA = c("vna", "(?i)\\*(?:node|tie) data"),
  LEDA = c("gw leda", "LEDA\\.GRAPH"),
  JSON = c("json cyjs", "\\{\\s*\"|\\[\\s*[[{]"), `printed list` = c(NA, "[[(][^])]*,.*[])]"),
  `Excel or OpenDocument` = c("xls xlsx xlsm ods", NA), MATLAB = c("mat", "MATLAB \\d"),
  NumPy = c("npy npz", NA), HDF5 = c("h5 hdf5", NA), `Python pickle` = c("pickle gpickle pkl", NA),
  Parquet = c("parquet", NA), `R workspace` = c("rdata rda", NA), NIfTI = c("nii", NA),
  UCINET = c("##h ##d", NA), Gephi = c("gephi", NA), archive = c("zip tar tgz 7z", NA)
)
readable_formats <- c("graphml", "gml", "pajek", "mtx", "lgl", "ncol", "rds", "edgelist", "matrix")

formats_by_extension <- local({
  extensions <- strsplit(stats::na.omit(file_formats[, 1]), " ")
  stats::setNames(rep(names(extensions), lengths(extensions)), unlist(extensions))
})

# `start` is the beginning of the file's text, and is not evaluated if the file need not be text.
file_format <- function(path, start) {
  extension <- tolower(replaced(path, "(?i)^(?:.*?\\.([\\w#]+)(?:\\.(?:gz|bz2|xz))?|.*)$", "\\1"))
  named <- unname(formats_by_extension[names(formats_by_extension) == extension])
  if (length(named) > 0 && (named == "rds" || is.null(tryCatch(start, error = function(e) NULL)))) {
    return(named)
  }
  starts_with <- function(regex) !is.na(regex) && has_match(start, paste0("^\\s*+(?:", regex, ")"))
  # Most tables show at once that they are nothing else.
  is_table <- starts_with("\\d|(?!(?i)dl)\"?\\w*\"?[,;\t]")
  found <- if (!is_table) names(Filter(starts_with, file_formats[, 2]))
  # FSL and Pajek write text to .mat files.
  c(found, named[named != "MATLAB"], "table")[1]
}
