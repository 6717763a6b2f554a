#' Cut one table of edges into graphs
#'
#' Turns a long table, such as time-stamped contacts, into one graph per subject or time window.
#' Each row is an undirected edge, or an arc if `symmetrize` is given, and vertex ids are labels.
#' Within a graph, loops are dropped and repeats combined. So `repeats = "sum"` counts contacts, and
#' with `threshold = 3` keeps the pairs that met at least three times.
#'
#' @param edges A data frame or matrix, or the path of a delimited file, which is read by the rules
#'   of [graph_files()].
#' @param from,to The columns that hold the two ends, by position or name. `NULL` takes those
#'   with the usual names (see [graph_files()]), or else the first two that have no other use. If
#'   another pair of columns could as well be the ends, that is an error.
#' @param by One or more columns whose values identify a graph.
#' @param time A column of numbers, dates or date-times. Text must be numbers or ISO 8601, and is in
#'   UTC unless it gives an offset. With `by`, each value of it has its own run of windows.
#' @param window A number gives windows of that width, aligned to its multiples; the unit is days
#'   for dates and seconds for date-times. `"hour"`, `"day"`, `"week"` (from Monday), `"month"`,
#'   `"quarter"` and `"year"` follow the calendar in the column's time zone. `NULL` gives a graph
#'   for each distinct time.
#' @param drop_empty Whether to leave out windows with no rows.
#' @param vertices `"shared"` gives every graph all the vertices in the table, and `"own"` only
#'   those in its own rows. A longer vector lists the ids that all graphs share.
#' @param weight The column of weights, by position or name. `NULL` looks for the names that
#'   [as_graphs()] lists, and `FALSE` takes none.
#' @inheritParams as_graphs
#' @inheritParams graph_files
#' @returns A data frame with the `by` columns, the `time` at which each window starts, and a
#'   `graph` column. It serves as the `data` of [frechet_regression()], and as a sample elsewhere.
#' @examples
#' contacts <- data.frame(
#'   from = c("a", "b", "a", "c"), to = c("b", "c", "c", "d"),
#'   date = as.Date(c("2024-03-01", "2024-03-20", "2024-05-02", "2024-05-03"))
#' )
#' graphs_from_edges(contacts, time = "date", window = "month")
#' graphs_from_edges(contacts, time = "date", window = "year", repeats = "sum")
#' @export
graphs_from_edges <- function(edges, from = NULL, to = NULL, by = NULL, time = NULL, window = NULL,
                              drop_empty = FALSE, vertices = "shared", weight = NULL,
                              threshold = NULL, density = NULL, header = NULL, comment = NULL,
                              encoding = NULL, weighted = NULL, repeats = c("max", "sum"),
                              symmetrize = NULL, na = NULL) {
  check_flag(drop_empty)
  rules <- new_rules(threshold, density, symmetrize, weighted, repeats)
  options <- text_options(header, comment, encoding, na)
  if (is.null(time) && !is.null(window)) abort("{.arg window} needs a {.arg time} column.")
  references <- list(from = from, to = to, by = by, time = time, weight = weight)
  table <- edge_table(edges, references, rules, options, known_vertices(vertices))
  shared <- !identical(vertices, "own")
  each <- graph_bytes(shared * 2 * length(table$coded$names), 0)
  groups <- row_groups(table$by, table$time, window, drop_empty, each)
  rows <- split(seq_along(groups$index), as_levels(groups$index, nrow(groups$keys)))
  arcs <- lapply(rows, group_arcs, table, shared)
  names(arcs) <- do.call(paste, unname(lapply(groups$keys, id_text)))
  result <- groups$keys
  names(result)[names(result) == "graph"] <- "graph_id"
  result$graph <- simple_graphs(arcs, graph_labels(arcs), rules)
  result
}

known_vertices <- function(vertices) {
  if (rlang::is_string(vertices, c("shared", "own"))) {
    return(NULL)
  }
  if (!is.atomic(vertices) || length(vertices) < 2 || anyNA(vertices) || anyDuplicated(vertices)) {
    abort("{.arg vertices} must be {.val shared}, {.val own} or a vector of different ids.")
  }
  id_text(vertices)
}

as_levels <- function(codes, count) {
  structure(as.integer(codes), levels = as.character(seq_len(count)), class = "factor")
}

group_arcs <- function(rows, table, shared) {
  ends <- table$coded$ends[rows, , drop = FALSE]
  names <- table$coded$names
  if (!shared) {
    used <- sort(unique(c(ends)))
    ends[] <- match(ends, used)
    names <- names[used]
  }
  is_arc <- if (length(table$is_arc) > 1) table$is_arc[rows] else table$is_arc
  row_arcs(ends, names, table$weights[rows], is_arc)
}
