# `graphs` holds results of edges_of().
plot_adjacency <- function(graphs, titles, rank) {
  tiles <- do.call(rbind, Map(function(edges, panel) {
    cbind(adjacency_tiles(edges, rank), panel = panel)
  }, graphs, seq_along(graphs)))
  # A few dense cells, such as those of hubs, must not wash out the rest.
  usual <- stats::quantile(tiles$density[tiles$density > 0], 0.9) / max(tiles$density)
  plot_tiles(tiles, "Density", values = if (isTRUE(usual < 0.9)) c(0, usual / 2, usual, 1)) +
    ggplot2::facet_wrap(
      ggplot2::vars(.data$panel),
      nrow = 1,
      scales = if (length(unique(lapply(graphs, `[[`, "vertices"))) > 1) "free" else "fixed",
      labeller = ggplot2::as_labeller(stats::setNames(titles, seq_along(titles)))
    )
}

# The share of pairs that are joined, in each cell of a grid over the ordered adjacency matrix.
adjacency_tiles <- function(edges, rank, most_cells = 120) {
  edges$ends <- cpp_merge_arcs(edges, numeric())$ends
  width <- ceiling(edges$vertices / most_cells)
  cells <- ceiling(edges$vertices / width)
  cell <- (order(structural_order(edges, rank)) - 1) %/% width
  counts <- tabulate(1 + cell[edges$ends[, 1]] + cells * cell[edges$ends[, 2]], cells^2)
  counts <- matrix(counts, cells) + t(matrix(counts, cells))
  sizes <- tabulate(cell + 1, cells)
  centres <- cumsum(sizes) - sizes / 2
  data.frame(
    x = centres[col(counts)], y = centres[row(counts)],
    width = sizes[col(counts)], height = sizes[row(counts)],
    density = c(counts / pmax(outer(sizes, sizes) - diag(sizes, cells), 1))
  )
}

# Groups the vertices by their top eigenvectors, with the pivoted QR of Damle, Minden and Ying
# (2019), which needs no random start. Denser groups come first, and higher degrees within each.
structural_order <- function(edges, rank) {
  degrees <- tabulate(edges$ends, edges$vertices)
  vectors <- cpp_eigenvectors(edges, min(rank, 12, edges$vertices), local_control("Ordering"))
  pivots <- qr(t(vectors), LAPACK = TRUE)$pivot[seq_len(ncol(vectors))]
  polar <- svd(t(vectors[pivots, , drop = FALSE]))
  loadings <- abs(vectors %*% polar$u %*% t(polar$v))
  group <- max.col(loadings, "first") * (rowSums(loadings) > 1e-9)
  group <- with_neighbours(group, edges$ends, degrees)
  order(group == 0, -stats::ave(degrees, group), group, -degrees)
}

# An eigenvector near the bulk is noisy, so each vertex then joins the group that it is most tied
# to.
with_neighbours <- function(group, ends, degrees) {
  vertices <- length(group)
  groups <- max(group)
  for (pass in 1:2) {
    ties <- tabulate(ends + vertices * (group[ends[, 2:1]] - 1), vertices * groups)
    ties <- matrix(ties, vertices)
    excess <- ties - outer(degrees, colSums(ties)) / max(sum(ties), 1)
    own <- cbind(seq_len(vertices), group)[group > 0, , drop = FALSE]
    excess[own] <- excess[own] + 0.5
    group <- max.col(excess, "first") * (group > 0)
  }
  group
}
