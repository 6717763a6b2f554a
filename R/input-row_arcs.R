# From rows of ends to arcs, for edge lists, long tables and Pajek files.

# Rows are arcs if `symmetrize` is given, except those that Gephi's Type column calls undirected.
are_arcs <- function(table, rules) {
  type <- if (!is.null(rules$symmetrize)) match("type", plain_names(table$header)) else NA
  if (is.na(type)) !is.null(rules$symmetrize) else tolower(table$columns[[type]]) != "undirected"
}

# `is_arc` is one flag, or one for each row. A row with a missing end only names a vertex.
row_arcs <- function(ends, names, weights, is_arc, vertices = length(names)) {
  directed <- any(is_arc)
  if (anyNA(ends) || (directed && !all(is_arc))) {
    whole <- !is.na(ends[, 1] + ends[, 2])
    mirrored <- whole & directed & !is_arc & ends[, 1] != ends[, 2]
    ends <- rbind(ends[whole, , drop = FALSE], ends[mirrored, 2:1, drop = FALSE])
    weights <- c(weights[whole], weights[mirrored])
  }
  new_arcs(vertices, ends = ends, weights = weights, directed = directed, names = names)
}

lone_rows <- function(ends) which(is.na(rowSums(ends)))
