# igraph parses GraphML, GML and LGL. What it would skip or invent without a word is caught here.

read_with_igraph <- function(bytes, format) {
  plain <- withr::local_tempfile()
  writeBin(bytes, plain)
  graph <- suspendInterrupts(igraph::read_graph(plain, format))
  id <- intersect(c("name", "label", "id"), igraph::vertex_attr_names(graph))
  if (length(id) == 0) {
    return(graph)
  }
  igraph::set_vertex_attr(graph, "name", value = id_text(igraph::vertex_attr(graph, id[1])))
}

# XML declares its own encoding, so the bytes stay as they are unless a key must change.
read_graphml <- function(bytes, label) {
  has_zeros <- length(grepRaw(as.raw(0), bytes, fixed = TRUE)) > 0
  text <- rawToChar(if (has_zeros) bytes[bytes != 0] else bytes)
  uncommented <- function(pattern) matches_in(text, paste0("(?s)<!--.*?-->(*SKIP)(*F)|", pattern))
  tags <- uncommented("<(?:(?:graph|hyperedge)(?:\\s[^>]*)?>|key\\s[^>]*?(?:/>|>.*?</key>))")
  keys <- unique(tags[has_match(tags, "^<key[^>]*attr\\.name")])
  graphs <- tags[!startsWith(tags, "<key")]
  if (length(graphs) > 1) {
    abort("{label} holds several graphs, nested graphs or hyperedges. Save one graph per file.")
  }
  is_undirected <- any(has_match(graphs, "edgedefault\\s*=\\s*.undirected"))
  other <- paste0("directed\\s*=\\s*.", if (is_undirected) "true" else "false")
  # The first search spares most files the second, which stops at every edge.
  if (has_match(text, other) && length(uncommented(paste0("<edge\\s[^>]*\\b", other))) > 0) {
    abort("{label} mixes directed and undirected edges, against its {.code edgedefault}.")
  }
  if (any(has_match(keys, "^(?![^>]*attr\\.type)[^>]*attr\\.name\\s*=\\s*.(?i)weight"))) {
    abort("{label} declares its weights with no {.code attr.type}.")
  }
  merged <- with_merged_keys(text, keys)
  read_with_igraph(if (identical(merged, text)) bytes else charToRaw(merged), "graphml")
}

# networkx declares an attribute once for each type that it takes, and igraph keeps only one.
with_merged_keys <- function(text, keys) {
  value <- function(name) replaced(keys, paste0("(?s).*?\\s", name, "\\s*=\\s*.([^\"']*).*"), "\\1")
  names <- paste(value("for"), value("attr.name"))
  for (i in which(duplicated(names))) {
    alike <- which(names == names[i])
    type <- if (any(value("attr.type")[alike] %in% c("string", "boolean"))) "string" else "double"
    first <- replaced(keys[alike[1]], "(attr\\.type\\s*=\\s*.)\\w+", paste0("\\1", type))
    text <- gsub(keys[alike[1]], first, text, fixed = TRUE, useBytes = TRUE)
    text <- gsub(keys[i], "", text, fixed = TRUE, useBytes = TRUE)
    uses <- sprintf("\\skey\\s*=\\s*.\\K\\Q%s\\E(?=[\"'])", value("id")[i])
    text <- replaced(text, uses, value("id")[alike[1]])
  }
  text
}

read_gml <- function(text, label) {
  bare <- replaced(text, "\"[^\"]*\"", "\"\"")
  if (length(matches_in(bare, "\\bgraph\\s*\\[")) > 1) {
    abort("{label} holds several graphs. Save one per file.")
  }
  graph <- read_with_igraph(charToRaw(text), "gml")
  # igraph 1 gives 0 to an edge that lacks a number.
  for (name in igraph::edge_attr_names(graph)) {
    values <- igraph::edge_attr(graph)[[name]]
    zeros <- if (is.numeric(values)) which(values == 0)
    written <- sprintf("\\b\\Q%s\\E\\s+[-+]?[0.]+(?:[eE][-+]?\\d+)?[\\s\\]]", name)
    if (length(zeros) > 0 && length(zeros) > length(matches_in(bare, written))) {
      graph <- igraph::set_edge_attr(graph, name, value = replace(values, zeros, NA))
    }
  }
  graph
}

read_lgl <- function(text, label) {
  if (has_match(text, "(?m)^[^#\\s]\\S*[ \t]+\\S") && has_match(text, "(?m)^[^#\\s]\\S*[ \t]*$")) {
    abort("{label} has weights on some edges, and missing on others.")
  }
  read_with_igraph(charToRaw(text), "lgl")
}
