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
  text <- replaced(rawToChar(if (has_zeros) bytes[bytes != 0] else bytes), "(?s)<!--.*?-->", "")
  if (length(matches_in(text, "<graph[\\s>]")) > 1 || has_match(text, "<hyperedge[\\s>]")) {
    abort("{label} holds several graphs, nested graphs or hyperedges. Save one graph per file.")
  }
  other <- if (has_match(text, "edgedefault\\s*=\\s*.undirected")) "true" else "false"
  if (has_match(text, paste0("<edge\\s[^>]*\\bdirected\\s*=\\s*.", other))) {
    abort("{label} mixes directed and undirected edges, against its {.code edgedefault}.")
  }
  if (has_match(text, "<key(?![^>]*attr\\.type)[^>]*attr\\.name\\s*=\\s*.(?i)weight")) {
    abort("{label} declares its weights with no {.code attr.type}.")
  }
  merged <- with_merged_keys(text)
  read_with_igraph(if (identical(merged, text)) bytes else charToRaw(merged), "graphml")
}

# networkx declares an attribute once for each type that it takes, and igraph keeps only one.
with_merged_keys <- function(text) {
  keys <- matches_in(text, "<key\\s[^>]*attr\\.name[^>]*?(?:/>|>(?s:.*?)</key>)")
  value <- function(name) replaced(keys, paste0("(?s).*?\\s", name, "\\s*=\\s*.([^\"']*).*"), "\\1")
  names <- paste(value("for"), value("attr.name"))
  for (i in which(duplicated(names))) {
    alike <- which(names == names[i])
    type <- if (any(value("attr.type")[alike] %in% c("string", "boolean"))) "string" else "double"
    first <- replaced(keys[alike[1]], "(attr\\.type\\s*=\\s*.)\\w+", paste0("\\1", type))
    text <- sub(keys[alike[1]], first, text, fixed = TRUE, useBytes = TRUE)
    text <- sub(keys[i], "", text, fixed = TRUE, useBytes = TRUE)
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
