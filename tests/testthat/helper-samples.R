with_names <- function(graph) {
  igraph::set_vertex_attr(graph, "name", value = paste0("v", seq_len(igraph::vcount(graph))))
}

# Named graphs in which each pair has its own probability, most of them near 0 or 1.
pair_probabilities <- function(n) {
  places <- matrix(runif(2 * n), n)
  plogis(20 * (0.3 - as.matrix(dist(places))))
}

draw_pairs <- function(probabilities) {
  joined <- upper.tri(probabilities) & runif(length(probabilities)) < probabilities
  with_names(igraph::graph_from_adjacency_matrix(unname(joined | t(joined)), mode = "undirected"))
}

edge_frequencies <- function(graphs) c(table(unlist(lapply(graphs, edge_set)))) / length(graphs)

weight_matrix <- function(graph, names = igraph::V(graph)$name) {
  weights <- as.matrix(graph[])
  if (is.null(names)) weights else weights[names, names]
}

extreme_values <- function(weights, rank, lowest = 0) {
  values <- eigen(weights, symmetric = TRUE, only.values = TRUE)$values
  c(head(values, rank), tail(values, lowest))
}

# Correlations among named regions that load on three factors.
correlation_matrices <- function(count, n = 40) {
  loadings <- matrix(
    rnorm(3 * n) * (runif(3 * n) < 0.5), 3, dimnames = list(NULL, paste0("r", 1:n))
  )
  scan <- function() cor(matrix(rnorm(300), 100) %*% loadings + rnorm(100 * n)) - diag(n)
  replicate(count, scan(), simplify = FALSE)
}

anonymous <- function(weights) {
  order <- sample.int(nrow(weights))
  unname(weights)[order, order]
}
