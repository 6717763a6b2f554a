# A sample of graphs: a list that prints one line per graph and serves as a data frame column.
new_graph_list <- function(graphs) structure(graphs, class = c("graph_list", "list"))

is_one_graph <- function(x) {
  inherits(x, c("igraph", "network", "graph_file")) || is_any_matrix(x)
}

# Any form of sample as a plain list with one element per graph, none of them yet read or checked.
as_sample <- function(x, arg = rlang::caller_arg(x)) {
  force(arg)
  if (is.data.frame(x)) x <- graph_column(x, arg)
  graphs <- if (is_one_graph(x)) {
    list(x)
  } else if (is.array(x) && length(dim(x)) == 3) {
    array_slices(x, arg)
  } else if (is.character(x)) {
    unclass(new_graph_files(x, arg = arg))
  } else if (is.list(x) && !inherits(x, "graph_spectra")) {
    lapply(x, function(item) if (rlang::is_string(item)) new_graph_file(item) else item)
  } else {
    abort(c(
      "{.arg {arg}} must be a sample of graphs, not {.obj_type_friendly {x}}.",
      i = "See {.help graphmean::as_graphs} for the forms that a sample can take."
    ))
  }
  if (length(graphs) == 0) abort("{.arg {arg}} is an empty sample. Give at least one graph.")
  graphs
}

graph_column <- function(data, arg) {
  is_graphs <- vapply(data, is.list, TRUE)
  label <- paste0("`", arg, "`")
  if (!any(is_graphs) && ncol(data) > 1 && is_matrix_table(frame_table(data, label))) {
    return(list(data))
  }
  if (sum(is_graphs) != 1) {
    abort(c(
      "{.arg {arg}} is a data frame with {sum(is_graphs)} columns of graphs, and needs one.",
      i = "{.fn graphs_from_edges} turns a table of edges into graphs."
    ))
  }
  data[[which(is_graphs)]]
}

array_slices <- function(x, arg) {
  if (nrow(x) != ncol(x)) {
    abort(c(
      "{.arg {arg}} must be an n x n x N array, not {paste(dim(x), collapse = ' x ')}.",
      i = "{.fn aperm} reorders the dimensions."
    ))
  }
  slice <- function(i) array(x[, , i], dim(x)[1:2], dimnames(x)[1:2])
  stats::setNames(lapply(seq_len(dim(x)[3]), slice), dimnames(x)[[3]])
}

# How messages refer to each graph: by position, and by its file or name.
graph_labels <- function(graphs, at = seq_along(graphs)) {
  chosen <- graphs[at]
  names <- rlang::names2(chosen)
  is_file <- are_files(chosen)
  names[is_file] <- vapply(chosen[is_file], `[[`, "", "shown")
  paste0("Graph ", at, ifelse(nzchar(names), paste0(" (\"", names, "\")"), ""))
}

are_files <- function(graphs) {
  vapply(graphs, function(graph) is.list(graph) && inherits(graph, "graph_file"), TRUE)
}

#' @export
`[.graph_list` <- function(x, ...) new_graph_list(NextMethod())

#' @export
c.graph_list <- function(...) {
  parts <- lapply(list(...), function(part) if (is_one_graph(part)) list(part) else unclass(part))
  new_graph_list(do.call(c, parts))
}

#' @export
format.graph_list <- function(x, ...) {
  vapply(x, function(graph) {
    if (igraph::is_igraph(graph)) {
      counts <- c(igraph::vcount(graph), igraph::ecount(graph))
      units <- ifelse(counts == 1, c("vertex", "edge"), c("vertices", "edges"))
      paste0("<", toString(sprintf("%.0f %s", counts, units)), ">")
    } else if (inherits(graph, "graph_file")) {
      paste0("<file ", graph$shown, ">")
    } else {
      paste0("<", class(graph)[1], ">")
    }
  }, "")
}

#' @export
print.graph_list <- function(x, ...) {
  say("A list of {length(x)} graph{?s}")
  shown <- utils::head(x, 10)
  writeLines(paste(format(names(shown) %||% seq_along(shown)), format(shown)))
  if (length(x) > 10) say("and {length(x) - 10} more")
  invisible(x)
}

#' @export
as.data.frame.graph_list <- function(x, ..., nm = deparse1(substitute(x))) {
  as.data.frame.vector(x, ..., nm = nm)
}
