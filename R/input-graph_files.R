#' A sample with one graph per file
#'
#' Describes files without reading them. They are read a few at a time when their spectra are
#' needed, so memory does not grow with their number. A character vector of paths means the same as
#' `graph_files()` with its defaults.
#'
#' A format is known by the file's first lines or else by its extension, in either case and with or
#' without a further `.gz`, `.bz2` or `.xz`. A file may hold up to 2 GB of text.
#'
#' | Format | Extensions | Refused |
#' |---|---|---|
#' | GraphML | `.graphml`, `.xml` | several or nested graphs, mixed directions |
#' | GML | `.gml` | several graphs |
#' | Pajek | `.net`, `.paj`, `.pajek` | several networks or relations |
#' | Matrix Market | `.mtx` | matrices that are not real and square |
#' | LGL, NCOL | `.lgl`, `.ncol` | |
#' | One graph in any form, saved by R | `.rds` | |
#' | Delimited text | any other | two-mode matrices, and KONECT's `bip` files |
#'
#' Other known formats, such as GEXF, DOT, UCINET DL, Excel, MATLAB and NumPy, get an error that
#' names them. Read those through `reader`.
#'
#' @section Delimited text:
#' * **Fields** are separated by tabs, semicolons, commas, bars or spaces, and may be quoted.
#' * **Skipped** are empty rows, comments (`#` or `%` and a space, or a line of another shape than
#'   the table's), and title lines above the table, which a message counts.
#' * **The first row is a header** when it holds the usual names (from/to, source/target,
#'   node1/node2, V1/V2 and the like), is text above numbers, or starts with an empty cell.
#' * **A square table of numbers is an adjacency matrix**, with or without row and column names.
#'   Anything else is an edge list.
#' * **Each row of an edge list is an undirected edge**, or an arc if `symmetrize` is given. Its
#'   ends are in the columns with the usual names, or else in the first two after any row numbers.
#' * **Its weight** is in a column named weight (or w, value, strength, count), or in a networkx
#'   dictionary. Any other third and last column of numbers may be a time: it is the weight with
#'   `weighted = TRUE`, a `threshold` or a `density`, and is left out with `weighted = FALSE`.
#' * **Vertex ids are text**: `0`, `007`, `7` and `NA` are four vertices. But `7.0` is `7`, and the
#'   Unicode forms of one name are one vertex. To show a vertex that has no edge, see `na`.
#'   Both columns name one set of vertices, so the two sides of two-mode data need different ids.
#'
#' Where these rules leave a doubt, the error shows the file's first lines and the argument that
#' settles it. A first row may be an edge or a header if its words occur in no other row, or if it
#' has the usual names and the vertices are named like them. A first or last row of numbers may be
#' counts, labels or totals, and a table may list subjects. A row may be a note if its ids are of
#' another kind than those that link rows, as `(7 rows)` is, or `Wave 2` among numbers. An id such
#' as `NA`, `-` or `-99` may stand for no partner.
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
#' @param format `"graphml"`, `"gml"`, `"pajek"`, `"mtx"`, `"lgl"`, `"ncol"`, `"rds"`,
#'   `"edgelist"` or `"matrix"`. `NULL` decides for each file.
#' @param header Whether delimited files start with column names. `NULL` decides for each file.
#' @param ... `threshold`, `density` and `symmetrize`, as in [as_graphs()].
#' @param columns The columns of an edge list that hold its two ends and, if there is a third, its
#'   weights, by position or by name.
#' @param comment The character that starts a comment line, or `""` for none.
#' @param encoding The encoding of delimited files, such as `"latin1"` or `"UTF-16"`. `NULL` reads
#'   UTF-8, and shows any other byte in an id by its code, as in `"caf<e9>"`.
#' @param reader A function that takes one path and gives its graph, in any form that [as_graphs()]
#'   lists. It is called when the graph is needed, on a worker if there is a plan. Its warnings
#'   count as errors.
#' @param na Ids that stand for no vertex, such as `"NA"`, `""` or `"Total"`. A row with one is no
#'   edge, but its other end is a vertex. `character()` means none, and `NULL` asks where one looks
#'   likely.
#' @inheritParams as_graphs
#' @returns A `graph_list` of files, named after them unless `paths` has names.
#' @examples
#' path <- tempfile(fileext = ".csv")
#' writeLines(c("from,to,weight", "a,b,9", "b,c,7", "c,a,1"), path)
#' files <- graph_files(path, threshold = 5)
#' as_graphs(files)
#' as_graphs(graph_files(path, reader = read.csv))
#' @export
graph_files <- function(paths, format = NULL, header = NULL, ..., columns = NULL, comment = NULL,
                        encoding = NULL, weighted = NULL, repeats = c("max", "sum"), weight = NULL,
                        reader = NULL, na = NULL) {
  if (!is.null(format)) check_choice(format, readable_formats)
  text <- text_options(header, comment, encoding, na)
  if (!is.null(columns) && !(length(columns) %in% 2:3 && are_column_references(columns))) {
    abort("{.arg columns} must be two or three different column positions or names.")
  }
  if (length(columns) == 3 && !is.null(weight)) {
    abort("Give the weights through {.arg columns} or {.arg weight}, not both.")
  }
  if (!is.null(reader) && (!is.function(reader) || length(c(format, header, comment, encoding)))) {
    abort("{.arg reader} must be a function of one path, and replaces {.arg format}, \\
           {.arg header}, {.arg comment} and {.arg encoding}.")
  }
  rules <- rules_from_dots(..., weighted = weighted, repeats = repeats, weight = weight)
  new_graph_files(
    paths,
    format = format, text = text, columns = columns, rules = rules, reader = reader
  )
}

text_options <- function(header, comment, encoding, na) {
  check_flag(header, allow_null = TRUE)
  check_string(comment, allow_null = TRUE)
  check_string(encoding, allow_null = TRUE)
  if (!is.null(encoding)) with_cause(iconv("", encoding, "UTF-8"), "{.arg encoding} is not known.")
  if (!is.null(na) && (!is.character(na) || anyNA(na))) abort("{.arg na} must hold strings.")
  list(header = header, comment = comment, encoding = encoding, na = na)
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
  names <- ifelse(nzchar(rlang::names2(paths)), rlang::names2(paths), printable(basename(paths)))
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
  full <- paste0(normalizePath(dirname(path), mustWork = FALSE), "/", basename(path))
  structure(list(path = full, shown = printable(unname(path)), ...), class = "graph_file")
}

# A file's name may hold bytes that are no text here.
printable <- function(paths) {
  invalid <- !validEnc(paths)
  replace(paths, invalid, iconv(paths[invalid], "", "UTF-8", sub = "byte"))
}

#' @export
print.graph_file <- function(x, ...) {
  writeLines(format(new_graph_list(list(x))))
  invisible(x)
}
