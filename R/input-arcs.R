# Every form of graph is first described as arcs, without copying it. Beside `vertices`, `...` holds
# one of: a two-column matrix of `ends` counted from 1; a `dense` matrix; or the `starts` and `rows`
# of a sparse one.
new_arcs <- function(vertices, ..., weights = NULL, directed = FALSE, names = NULL,
                     has_weights = !is.null(weights)) {
  arcs <- list(
    vertices = vertices, ..., weights = weights, has_weights = has_weights, directed = directed,
    names = names, titles = 0
  )
  class(arcs) <- "graph_arcs"
  arcs
}

arcs_count <- function(arcs) {
  length(arcs[["ends"]]) / 2 + length(arcs[["rows"]]) + sum(arcs[["dense"]], na.rm = TRUE)
}

arcs_of <- function(graph, label, rules) {
  if (is_any_matrix(graph)) {
    matrix_arcs(graph, label)
  } else if (inherits(graph, "igraph")) {
    with_cause(igraph_arcs(graph, label, rules), c(
      "{label} is an igraph object that this version of igraph cannot use.",
      i = "If a newer version saved it, update igraph or save the graph as GraphML."
    ))
  } else if (inherits(graph, "graph_arcs")) {
    graph
  } else if (inherits(graph, "network")) {
    network_arcs(graph, label, rules)
  } else if (is.data.frame(graph)) {
    frame_arcs(graph, label, rules)
  } else {
    abort(c(
      "{label} is {.obj_type_friendly {graph}}, not a graph.",
      i = "A graph is an igraph or network object, an adjacency matrix, a table, or a file."
    ))
  }
}

# is.matrix() and inherits() are slow on S4 objects.
is_any_matrix <- function(x) if (isS4(x)) is_dgc(x) || inherits(x, "Matrix") else is.matrix(x)

is_dgc <- function(x) class(x)[1] == "dgCMatrix"

igraph_arcs <- function(graph, label, rules) {
  new_arcs(
    igraph::vcount(graph),
    ends = igraph::as_edgelist(graph, names = FALSE),
    weights = weights_among(igraph::edge_attr(graph), label, rules),
    directed = igraph::is_directed(graph)
  )
}

network_arcs <- function(graph, label, rules) {
  rlang::check_installed("network")
  if (network::is.hyper(graph) || network::network.naedgecount(graph) > 0) {
    abort("{label} has hyperedges or missing edges, and so no adjacency matrix.")
  }
  names <- setdiff(network::list.edge.attributes(graph), "na")
  attributes <- lapply(stats::setNames(nm = names), function(name) {
    network::get.edge.attribute(graph, name, null.na = TRUE, deleted.edges.omit = TRUE)
  })
  new_arcs(
    network::network.size(graph),
    ends = network::as.matrix.network.edgelist(graph)[, 1:2, drop = FALSE],
    weights = weights_among(attributes, label, rules), directed = network::is.directed(graph),
    names = as.character(network::network.vertex.names(graph))
  )
}

frame_arcs <- function(frame, label, rules, file = list()) {
  if (ncol(frame) < 2 || !all(vapply(frame, is.atomic, TRUE))) {
    abort("{label} is a data frame that holds neither an adjacency matrix nor an edge list.")
  }
  if (is.character(attr(frame, "row.names")) && all(vapply(frame, holds_numbers, TRUE))) {
    frame <- list2DF(c(list(rownames(frame)), frame))
  }
  table_arcs(frame_table(frame, label, file$text), rules, file$format, file$columns)
}

matrix_arcs <- function(graph, label) {
  size <- if (isS4(graph)) graph@Dim else dim(graph)
  if (size[1] != size[2]) {
    abort(c(
      "{label} is a {size[1]} x {size[2]} matrix, and an adjacency matrix is square.",
      i = "{.fn graphs_from_edges} reads edge lists, and {.fn as_graph_spectra} eigenvalues.",
      i = "For two-mode (bipartite) data, make a graph of it first."
    ))
  }
  labels <- if (isS4(graph)) graph@Dimnames else dimnames(graph)
  names <- labels[[1]] %||% labels[[2]]
  if (!is.null(labels[[2]]) && !identical(names, labels[[2]])) {
    order <- column_order(id_text(names), id_text(labels[[2]]), label)
    if (!is.null(order)) graph <- graph[, order, drop = FALSE]
    if (is.null(order) && are_automatic(names) && !are_automatic(labels[[2]])) names <- labels[[2]]
  }
  if (isS4(graph)) sparse_arcs(graph, names) else dense_arcs(graph, names, label)
}

# The names that R and pandas give to rows and columns that have none.
are_automatic <- function(names) is_counter(replaced(names, "^(?:V|X|\\.\\.\\.)", ""))

# The columns in the order of the rows, or NULL if they must be taken as they come. read.csv()
# passes the columns' names through make.names().
column_order <- function(rows, columns, label) {
  plain <- lapply(list(rows, columns), function(names) tolower(make.names(names, TRUE)))
  if (!setequal(rows, columns) && setequal(plain[[1]], plain[[2]])) {
    return(column_order(plain[[1]], plain[[2]], label))
  }
  if (identical(rows, columns)) {
    return(seq_along(rows))
  }
  if (setequal(rows, columns)) {
    if (anyDuplicated(rows)) abort("{label} has its rows and columns in different orders.")
    return(match(rows, columns))
  }
  if (!are_automatic(rows) && !are_automatic(columns)) {
    abort(c(
      "{label} has different labels on its rows and its columns, such as \\
       {.val {c(setdiff(rows, columns), setdiff(columns, rows))[1]}}.",
      i = "Give both the same labels or, for two-mode (bipartite) data, make a graph of it first."
    ))
  }
}

dense_arcs <- function(graph, names, label) {
  has_weights <- is.numeric(graph)
  if (!has_weights && !is.logical(graph)) {
    abort("{label} is a {typeof(graph)} matrix, and an adjacency matrix is numeric or logical.")
  }
  # The core knows a missing value only as NaN.
  if (!is.double(graph) && anyNA(graph)) storage.mode(graph) <- "double"
  new_arcs(nrow(graph), dense = graph, directed = TRUE, names = names, has_weights = has_weights)
}

# A symmetric class stores each edge once, and so is undirected.
sparse_arcs <- function(graph, names) {
  if (!is_dgc(graph)) graph <- methods::as(graph, "CsparseMatrix")
  entries <- attr(graph, "x")
  new_arcs(
    graph@Dim[1],
    starts = graph@p, rows = graph@i, weights = if (!is.null(entries)) as.numeric(entries),
    directed = is_dgc(graph) || !inherits(graph, "symmetricMatrix"), names = names,
    has_weights = is.double(entries)
  )
}
