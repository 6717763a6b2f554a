#' Fit a block model to a spectrum
#'
#' Finds a kernel whose [expected_spectrum()] is near a target. It has one block per target value,
#' a probability within each block, and one probability between blocks, which matches the edge
#' count as far as it can. The cost does not depend on the number of vertices.
#'
#' @param target The eigenvalues to reach, in descending order.
#' @param vertices,edges The number of vertices, and the expected number of edges.
#' @param sizes The block sizes. `NULL` means equal blocks with the remainder in the first or, when
#'   those fall well short of the target, fitted sizes.
#' @inheritParams expected_spectrum
#' @returns An [sbm_kernel()] whose `misfit` is the distance from its expected spectrum to the
#'   target.
#' @examples
#' fit_kernel(c(60, 35, 22), vertices = 300, edges = 8000)
#' @export
fit_kernel <- function(target, vertices, edges, sizes = NULL, correct = TRUE) {
  check_target(target, max_blocks)
  check_number(vertices, length(target), max_vertices, whole = TRUE)
  check_number(edges, 0)
  check_edges_fit(edges, vertices)
  check_flag(correct)
  if (!is.null(sizes)) {
    check_sizes(sizes, length(target))
    if (sum(sizes) != vertices) abort("{.arg sizes} must sum to {.arg vertices}.")
  }
  fit_kernels(matrix(target, 1), vertices, edges, sizes, correct)[[1]]
}

check_target <- function(target, longest) {
  check_numbers(target, min = -max_vertices, max = max_vertices)
  if (length(target) > longest) abort("{.arg target} must have at most {longest} values.")
  if (any(diff(c(target)) > solver_noise(target))) {
    abort("{.arg target} must be in descending order.")
  }
}

fit_kernels <- function(targets, vertices, edges, sizes = NULL, correct = TRUE,
                        resize = is.null(sizes)) {
  storage.mode(targets) <- "double"
  control <- local_control("Fitting kernels", nrow(targets))
  fits <- cpp_fit_kernels(targets, vertices, edges, as.numeric(sizes), correct, resize, control)
  lapply(fits, do.call, what = new_sbm_kernel)
}
