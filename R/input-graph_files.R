#' A sample with one graph per file
#'
#' Describes files without reading them. They are read a few at a time when their spectra are
#' needed, so memory does not grow with their number. A character vector of paths means the same as
#' `graph_files()` with its defaults.
#'
#' The extension gives the format, in either case and with or without a further `.gz`: `.graphml` or
#' `.xml`, `.gml`, `.net` or `.paj` or `.pajek`, `.mtx`, and `.rds`, which holds one graph in any
#' form. Any other file is delimited text.
#'
#' @section Delimited text:
#' * **Fields** are separated by tabs, semicolons, commas, bars or spaces, and may be quoted.
#' * **Skipped** are empty rows, comments (`#` or `%` and a space, or a line of another shape than
#'   the table's), and title lines above the table, which a message counts.
#' * **The first row is a header** when it holds the usual names (from/to, source/target,
#'   node1/node2, V1/V2 and the like), is text above numbers, or starts with an empty cell.
#' * **A square table of numbers is an adjacency matrix**, with or without row and column names.
#'   Anything else is an edge list.
#' * **Each row of an edge list is an undirected edge.** Its ends are in the columns with the usual
#'   names, or else in the first two after any row numbers. Its weight is in a column named weight
#'   (or w, value, strength, count), or in a third and last column of numbers.
#' * **Vertex ids are text**: `0`, `007`, `7` and `NA` are four vertices. An edge list cannot show a
#'   vertex that has no edge.
#'
#' Where these rules leave a doubt, the error names the file and the argument that settles it.
#'
#' @section Many files and many machines:
#' Under a [future::plan()], workers read the files and compute the spectra, on one thread each, and
#' only small summaries travel back. They need graphmean and the same paths. Results equal those of
#' one process.
#'
#' A file that cannot be used, or a worker that dies, does not stop the others. The error at the end
#' has class `graphmean_error_incomplete` and three fields: `spectra` of the graphs that succeeded,
#' the positions of those that `failed`, and their `problems`. Catch it, or find it with
#' [rlang::last_error()]; `vignette("your-data")` shows how to finish the job.
#'
#' @param paths Files, or folders, which stand for their files in the order of [list.files()].
#' @param format `"graphml"`, `"gml"`, `"pajek"`, `"mtx"`, `"rds"`, `"edgelist"` or `"matrix"`.
#'   `NULL` decides for each file.
#' @param header Whether delimited files start with column names. `NULL` decides for each file.
#' @param ... `threshold`, `density` and `symmetrize`, as in [as_graphs()].
#' @param columns The columns of an edge list that hold its two ends and, if there is a third, its
#'   weights, by position or by name.
#' @param comment The character that starts a comment line, or `""` for none.
#' @param encoding The encoding of delimited files, such as `"latin1"` or `"UTF-16"`. `NULL` reads
#'   UTF-8, and shows any other byte in an id by its code, as in `"caf<e9>"`.
#' @inheritParams as_graphs
#' @returns A `graph_list` of files, named after them unless `paths` has names.
#' @examples
#' path <- tempfile(fileext = ".csv")
#' writeLines(c("from,to,weight", "a,b,9", "b,c,7", "c,a,1"), path)
#' files <- graph_files(path, threshold = 5)
#' as_graphs(files)
#' @export
graph_files <- function(paths, format = NULL, header = NULL, ..., columns = NULL, comment = NULL,
                        encoding = NULL, weighted = NULL, repeats = c("max", "sum"),
                        weight = NULL) {
  if (!is.null(format)) check_choice(format, c(unique(formats_by_extension), "edgelist", "matrix"))
  text <- text_options(header, comment, encoding)
  if (!is.null(columns) && !(length(columns) %in% 2:3 && are_column_references(columns))) {
    abort("{.arg columns} must be two or three different column positions or names.")
  }
  rules <- rules_from_dots(..., weighted = weighted, repeats = repeats, weight = weight)
  new_graph_files(paths, format = format, text = text, columns = columns, rules = rules)
}

rules_from_dots <- function(..., threshold = NULL, density = NULL, symmetrize = NULL, weighted,
                            repeats, weight) {
  check_no_dots(...)
  new_rules(threshold, density, symmetrize, weighted, repeats, weight)
}

are_column_references <- function(x) {
  (are_numbers(x, 1, Inf, TRUE) || (is.character(x) && !anyNA(x))) && !anyDuplicated(x)
}

new_graph_files <- function(paths, ..., arg = "paths") {
  if (!is.character(paths) || length(paths) == 0 || anyNA(paths)) {
    abort("{.arg {arg}} must be one or more file paths, with none missing.")
  }
  if (any(dir.exists(paths))) paths <- unlist(lapply(paths, files_in))
  names <- ifelse(nzchar(rlang::names2(paths)), rlang::names2(paths), basename(paths))
  new_graph_list(stats::setNames(lapply(paths, new_graph_file, ...), names))
}

files_in <- function(path) {
  if (!dir.exists(path)) {
    return(path)
  }
  files <- list.files(path, full.names = TRUE)
  files <- files[!dir.exists(files)]
  if (length(files) == 0) abort("The folder {.file {path}} holds no files.")
  files
}

# The full path stays right in a worker, and after a change of folder.
new_graph_file <- function(path, ...) {
  full <- file.path(normalizePath(dirname(path), mustWork = FALSE), basename(path))
  structure(list(path = full, shown = unname(path), ...), class = "graph_file")
}

#' @export
print.graph_file <- function(x, ...) {
  writeLines(format(new_graph_list(list(x))))
  invisible(x)
}
