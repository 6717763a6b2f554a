# Groups the vertices by their top eigenvectors, with the pivoted QR of Damle, Minden and Ying
# (2019), which needs no random start. Denser groups come first, and higher degrees within each.
structural_order <- function(edges, rank) {
  # Roots keep a few heavy edges from deciding the order, and negative ones tie no one together.
  edges$weights <- if (!is.null(edges$weights)) sqrt(pmax(edges$weights, 1e-9 * abs(edges$weights)))
  weights <- edge_weights(edges)
  adjacency <- Matrix::sparseMatrix(
    c(edges$ends), c(edges$ends[, 2:1]),
    x = rep(weights / mean(weights), 2), dims = rep(edges$vertices, 2)
  )
  degrees <- Matrix::rowSums(adjacency)
  vectors <- cpp_eigenvectors(edges, min(rank, 12, edges$vertices), local_control("Ordering"))
  pivots <- qr(t(vectors), LAPACK = TRUE)$pivot[seq_len(ncol(vectors))]
  polar <- svd(t(vectors[pivots, , drop = FALSE]))
  loadings <- abs(vectors %*% polar$u %*% t(polar$v))
  group <- max.col(loadings, "first") * (rowSums(loadings) > 1e-9)
  group <- with_neighbours(group, adjacency, degrees)
  order(group == 0, -stats::ave(degrees, group), group, -degrees)
}

# An eigenvector near the bulk is noisy, so each vertex then joins the group that it is most tied
# to.
with_neighbours <- function(group, adjacency, degrees) {
  vertices <- length(group)
  groups <- max(group)
  for (pass in 1:2) {
    ties <- as.matrix(adjacency %*% outer(group, seq_len(groups), "=="))
    excess <- ties - outer(degrees, colSums(ties)) / max(sum(ties), 1)
    own <- cbind(seq_len(vertices), group)[group > 0, , drop = FALSE]
    excess[own] <- excess[own] + 0.5
    group <- max.col(excess, "first") * (group > 0)
  }
  group
}
