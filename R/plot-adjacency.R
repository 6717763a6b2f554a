# Adjacency matrices side by side. `graphs` holds results of simple_edges(). If they have `shared`
# vertices, all panels have one order.
plot_adjacency <- function(graphs, titles, rank, shared) {
  if (shared) graphs <- on_shared_vertices(graphs)
  orders <- lapply(if (shared) list(overlaid(graphs)) else graphs, structural_order, rank)
  tiles <- do.call(rbind, Map(function(edges, order, panel) {
    cbind(adjacency_tiles(edges, order), panel = panel)
  }, graphs, orders, seq_along(graphs)))
  weighted <- any(lengths(lapply(graphs, `[[`, "weights")) > 0)
  sizes <- unique(lapply(graphs, `[[`, "vertices"))
  fill <- scale_fill_entries(
    tiles$value, if (weighted) "Weight" else "Density", all(tiles$width == 1) && !weighted
  )
  plot_tiles(tiles, fill, if (shared) graphs[[1]]$names[orders[[1]]], length(graphs)) +
    ggplot2::facet_wrap(
      ggplot2::vars(.data$panel),
      nrow = ceiling(length(graphs) / 4), scales = if (length(sizes) > 1) "free" else "fixed",
      labeller = ggplot2::as_labeller(stats::setNames(titles, seq_along(titles)))
    )
}

# The second of two graphs with shared vertices, less the first.
plot_difference <- function(graphs, titles, rank) {
  graphs <- on_shared_vertices(graphs)
  order <- structural_order(overlaid(graphs), rank)
  both <- lapply(graphs, adjacency_tiles, order)
  tiles <- replace(both[[2]], "value", both[[2]]$value - both[[1]]$value)
  weighted <- any(lengths(lapply(graphs, `[[`, "weights")) > 0)
  fill <- if (all(tiles$width == 1) && !weighted) {
    kinds <- c(paste("Only", titles), "Both")
    tiles$value <- factor(both[[1]]$value + 2 * both[[2]]$value, 1:3, make.unique(kinds))
    ggplot2::scale_fill_manual(
      "Edge",
      values = c(palette$graph, palette$target, "grey80"), breaks = levels(tiles$value),
      na.value = "white", drop = FALSE
    )
  } else {
    scale_fill_entries(
      tiles$value, paste("Change in", if (weighted) "weight" else "density"), signed = TRUE
    )
  }
  plot_tiles(tiles, fill, graphs[[1]]$names[order]) +
    ggplot2::labs(subtitle = paste("From", titles[1], "to", titles[2]))
}

# Unnamed graphs are matched by position already.
on_shared_vertices <- function(graphs) {
  names <- unique(unlist(lapply(graphs, `[[`, "names")))
  if (is.null(names)) {
    return(graphs)
  }
  lapply(graphs, function(graph) {
    graph$ends[] <- match(graph$names, names)[graph$ends]
    replace(graph, c("vertices", "names"), list(length(names), names))
  })
}

# The average matrix, in the form of one graph.
overlaid <- function(graphs) {
  ends <- do.call(rbind, lapply(graphs, `[[`, "ends"))
  weights <- unlist(lapply(graphs, edge_weights))
  size <- graphs[[1]]$vertices
  sum <- Matrix::sparseMatrix(ends[, 1], ends[, 2], x = as.numeric(weights), dims = c(size, size))
  simple_edges(sum + Matrix::t(sum), "The average")
}

# The mean entry in each cell of a grid over the ordered adjacency matrix.
adjacency_tiles <- function(edges, order, most_cells = 150) {
  width <- ceiling(edges$vertices / most_cells)
  cells <- ceiling(edges$vertices / width)
  cell <- (order(order) - 1) %/% width + 1
  sums <- as.matrix(Matrix::sparseMatrix(
    cell[edges$ends[, 1]], cell[edges$ends[, 2]],
    x = edge_weights(edges), dims = c(cells, cells)
  ))
  sizes <- tabulate(cell, cells)
  centres <- cumsum(sizes) - sizes / 2
  data.frame(
    x = centres[col(sums)], y = centres[row(sums)], width = sizes[col(sums)],
    height = sizes[row(sums)],
    value = c((sums + t(sums)) / pmax(outer(sizes, sizes) - diag(sizes, cells), 1))
  )
}
