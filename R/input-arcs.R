# Every form of graph is first reduced to its arcs: a vertex count, a two-column matrix of `ends`
# counted from 1, `weights` (NULL for none), and whether the order of the ends may matter.
new_arcs <- function(vertices, ends, weights = NULL, directed = FALSE, names = NULL, titles = 0) {
  arcs <- list(
    vertices = vertices, ends = ends, weights = weights, directed = directed, names = names,
    titles = titles
  )
  class(arcs) <- "graph_arcs"
  arcs
}

arcs_of <- function(graph, label) {
  if (inherits(graph, "igraph")) {
    igraph_arcs(graph)
  } else if (inherits(graph, "graph_arcs")) {
    graph
  } else if (inherits(graph, "network")) {
    network_arcs(graph, label)
  } else if (is_any_matrix(graph)) {
    matrix_arcs(graph, label)
  } else {
    abort(c(
      "{label} is {.obj_type_friendly {graph}}, not a graph.",
      i = "A graph is an igraph or network object, an adjacency matrix, or a file.",
      i = if (is.data.frame(graph)) "{.fn graphs_from_edges} turns a table of edges into graphs."
    ))
  }
}

is_any_matrix <- function(x) is.matrix(x) || (isS4(x) && methods::is(x, "Matrix"))

weight_name <- function(names) {
  if (length(names) > 0) Find(function(name) tolower(name) == "weight", names)
}

igraph_arcs <- function(graph) {
  weight <- weight_name(igraph::edge_attr_names(graph))
  new_arcs(
    # An interrupt while igraph 2 allocates its result makes it free memory twice, and R crashes.
    igraph::vcount(graph), suspendInterrupts(igraph::as_edgelist(graph, names = FALSE)),
    weights = if (!is.null(weight)) igraph::edge_attr(graph)[[weight]],
    directed = igraph::is_directed(graph)
  )
}

network_arcs <- function(graph, label) {
  rlang::check_installed("network")
  if (network::is.hyper(graph) || network::network.naedgecount(graph) > 0) {
    abort("{label} has hyperedges or missing edges, and so no adjacency matrix.")
  }
  weight <- weight_name(network::list.edge.attributes(graph))
  new_arcs(
    network::network.size(graph), network::as.matrix.network.edgelist(graph)[, 1:2, drop = FALSE],
    weights = if (!is.null(weight)) {
      network::as.matrix.network.edgelist(graph, weight, as.sna.edgelist = FALSE)[, 3]
    },
    directed = network::is.directed(graph),
    names = as.character(network::network.vertex.names(graph))
  )
}

matrix_arcs <- function(graph, label) {
  if (nrow(graph) != ncol(graph)) {
    abort(c(
      "{label} is a {nrow(graph)} x {ncol(graph)} matrix, and an adjacency matrix is square.",
      i = "{.fn graphs_from_edges} reads edge lists, and {.fn as_graph_spectra} eigenvalues."
    ))
  }
  names <- rownames(graph) %||% colnames(graph)
  if (!identical(names, colnames(graph)) && setequal(names, colnames(graph))) {
    if (anyDuplicated(names)) abort("{label} has its rows and columns in different orders.")
    graph <- graph[, match(names, colnames(graph)), drop = FALSE]
  }
  entries <- if (is.matrix(graph)) dense_entries(graph, label) else sparse_entries(graph)
  new_arcs(nrow(graph), entries$ends, entries$weights, entries$directed, names)
}

dense_entries <- function(graph, label) {
  if (!is.numeric(graph) && !is.logical(graph)) {
    abort("{label} is a {typeof(graph)} matrix, and an adjacency matrix is numeric or logical.")
  }
  cpp_matrix_arcs(graph)
}

sparse_entries <- function(graph) {
  entries <- Matrix::mat2triplet(Matrix::drop0(graph))
  list(
    ends = cbind(entries$i, entries$j), weights = if (!is.null(entries$x)) as.numeric(entries$x),
    directed = !methods::is(graph, "symmetricMatrix")
  )
}
