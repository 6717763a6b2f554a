#' The top eigenvalues of a block model's graphs
#'
#' Predicts the mean of the largest eigenvalues of graphs drawn from a kernel, at a cost that does
#' not depend on the number of vertices.
#'
#' With block sizes \eqn{n_a}, the expected adjacency matrix has the eigenvalues of
#' \eqn{P_{ab} \sqrt{n_a n_b} - \delta_{ab} P_{aa}}. Those of a drawn graph lie above them, by about
#' the variance of a degree over the eigenvalue. The correction solves the quadratic vector equation
#' of Ajanki, Erdős and Krüger,
#' \deqn{1 / m_a = z + P_{aa} - \sum_b n_b P_{ab} (1 - P_{ab}) m_b,}
#' and takes for eigenvalue \eqn{i} the \eqn{z} at which the \eqn{i}-th eigenvalue of
#' \eqn{P_{ab} \sqrt{n_a m_a n_b m_b}} is 1. An eigenvalue with no such root sits at the edge of the
#' bulk. This is an approximation, which weakens when degrees are in single digits.
#'
#' @param kernel An [sbm_kernel()].
#' @param correct `TRUE` for the eigenvalues of drawn graphs, and `FALSE` for those of the expected
#'   adjacency matrix.
#' @returns A descending numeric vector with one value per block.
#' @examples
#' kernel <- sbm_kernel(c(150, 150), matrix(c(0.4, 0.05, 0.05, 0.2), 2))
#' expected_spectrum(kernel)
#' colMeans(as.matrix(graph_spectra(simulate(kernel, 20), rank = 2)))
#' @export
expected_spectrum <- function(kernel, correct = TRUE) {
  kernel <- checked_kernel(kernel)
  check_flag(correct)
  if (length(kernel$sizes) > max_blocks) {
    abort("{.arg kernel} must have at most {max_blocks} blocks.")
  }
  cpp_expected_spectrum(kernel, correct, local_control("Expected spectrum"))
}
