#' graphmean: means, regression and tests for samples of large graphs
#'
#' The *spectrum* of a graph is its `rank` largest adjacency eigenvalues, and the distance between
#' two graphs is the Euclidean distance between their spectra. Every analysis takes the same steps:
#' graphs become spectra ([graph_spectra()]), spectra become a *target* ([frechet_mean()],
#' [frechet_regression()], [frechet_kmeans()]), and the target becomes a graph
#' ([graph_from_spectrum()]). That graph reports its *gap*, the distance from its spectrum to the
#' target. Start with `vignette("graphmean")`.
#'
#' @section Options:
#' * `graphmean.threads`: the number of threads; by default [parallelly::availableCores()]. One seed
#'   gives one result, whatever the number.
#' * `graphmean.memory`: the bytes that one request may need; by default `8e9`.
#'
#' @section Limits:
#' A request past one of these is refused before any work is done.
#'
#' | What | At most |
#' |---|---|
#' | Rank | 1,000 with `lowest`, and the vertex count of the largest graph |
#' | Vertices in a graph | 100 million |
#' | Text in a file | 2 GB |
#' | Blocks in [fit_kernel()] and [expected_spectrum()] | 200 |
#' | Permutations and bootstrap replicates | 10 million |
#' | Time windows, graphs built, distances, eigenvectors | what fits in `graphmean.memory` |
#'
#' Kernels that serve as a start for a graph have one block for each of the first 50 eigenvalues.
#'
#' @section Conditions:
#' Errors have class `graphmean_error`, warnings `graphmean_warning` and messages
#' `graphmean_message`. A large gap, or an edge count far from the sample's, raises a
#' `graphmean_warning_gap`, and files that cannot be used raise a `graphmean_error_incomplete` (see
#' [graph_files()]).
#'
#' @references Ferguson, D. and Meyer, F. G. (2022). Theoretical analysis and computation of the
#'   sample Fréchet mean for sets of large graphs based on spectral information.
#'   \doi{10.48550/arXiv.2201.05923}
#' @useDynLib graphmean, .registration = TRUE
#' @importFrom Rcpp evalCpp
#' @importFrom rlang .data %||%
#' @importFrom stats simulate nobs
#' @importFrom igraph as.igraph
#' @keywords internal
"_PACKAGE"

#' @importFrom generics tidy
#' @export
generics::tidy

#' @importFrom generics glance
#' @export
generics::glance

#' @importFrom generics augment
#' @export
generics::augment
