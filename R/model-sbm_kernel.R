#' A stochastic block model
#'
#' The vertices fall into blocks, and two vertices in blocks \eqn{a} and \eqn{b} are joined with
#' probability \eqn{P_{ab}}, independently of all other pairs. `simulate()` draws graphs in time
#' linear in their edges, with the vertices numbered block by block.
#'
#' @param sizes The number of vertices in each block.
#' @param probabilities A symmetric matrix with a row and a column for each block.
#' @param object An `sbm_kernel`.
#' @param nsim The number of graphs to draw.
#' @param seed A seed for this call alone, or `NULL` to follow [set.seed()].
#' @param ... Not used.
#' @returns `sbm_kernel()` gives an `sbm_kernel` with those two fields, and `simulate()` a list of
#'   igraph objects with a `"seed"` attribute. `summary()` gives each block's size, inner
#'   probability and expected degree, `tidy()` a row per pair of blocks, and `plot()` draws the
#'   probabilities.
#' @seealso [expected_spectrum()] and [fit_kernel()].
#' @examples
#' kernel <- sbm_kernel(c(60, 40), matrix(c(0.5, 0.05, 0.05, 0.3), 2))
#' kernel
#' simulate(kernel, nsim = 3)
#' @export
sbm_kernel <- function(sizes, probabilities) {
  check_sizes(sizes)
  check_numbers(probabilities, min = 0, max = 1)
  blocks <- length(sizes)
  probabilities <- unname(as.matrix(probabilities))
  if (any(dim(probabilities) != blocks)) {
    abort("{.arg probabilities} must be a {blocks} x {blocks} matrix, to match {.arg sizes}.")
  }
  if (!isSymmetric(probabilities)) abort("{.arg probabilities} must be symmetric.")
  new_sbm_kernel(as.numeric(sizes), (probabilities + t(probabilities)) / 2)
}

new_sbm_kernel <- function(sizes, probabilities, ...) {
  structure(list(sizes = sizes, probabilities = probabilities, ...), class = "sbm_kernel")
}

check_sizes <- function(sizes, lengths = NULL) {
  check_numbers(sizes, lengths, min = 1, whole = TRUE)
  if (sum(as.numeric(sizes)) > max_vertices) {
    abort("{.arg sizes} must sum to at most {format_number(max_vertices)} vertices.")
  }
}

# A kernel is a plain list, so its fields may have been edited since they were checked.
checked_kernel <- function(kernel, arg = rlang::caller_arg(kernel)) {
  if (!inherits(kernel, "sbm_kernel")) abort("{.arg {arg}} must come from {.fn sbm_kernel}.")
  sbm_kernel(kernel$sizes, kernel$probabilities)
}

expected_degrees <- function(kernel) {
  drop(kernel$probabilities %*% kernel$sizes) - diag(kernel$probabilities)
}

expected_edges <- function(kernel) sum(kernel$sizes * expected_degrees(kernel)) / 2

#' @rdname sbm_kernel
#' @export
simulate.sbm_kernel <- function(object, nsim = 1, seed = NULL, ...) {
  check_no_dots(...)
  kernel <- checked_kernel(object)
  check_number(nsim, 1, whole = TRUE)
  check_memory(nsim * graph_bytes(sum(kernel$sizes), expected_edges(kernel)), c("nsim", "sizes"))
  state <- local_simulation_seed(seed)
  drawn <- cpp_draw(kernel, nsim, draw_seed(), local_control("Drawing graphs", nsim))
  structure(new_graph_list(as_igraphs(drawn)), seed = state)
}

#' @export
print.sbm_kernel <- function(x, digits = 3, ...) {
  say("Block model with {length(x$sizes)} block{?s}, {format_number(sum(x$sizes))} vertices and \\
       {format_number(round(expected_edges(x)))} expected edges")
  between <- unique(x$probabilities[upper.tri(x$probabilities)])
  if (length(between) > 1) {
    blocks <- seq_along(x$sizes)
    table <- cbind(x$sizes, x$probabilities)
    dimnames(table) <- list(blocks, c("size", blocks))
    print(table, digits = digits)
  } else {
    print(summary(x), digits = digits, row.names = FALSE)
    if (length(between) == 1) say("Probability between blocks: {format_number(between, digits)}")
  }
  if (!is.null(x$misfit)) say("Misfit to its target: {format_number(x$misfit, digits)}")
  invisible(x)
}

#' @export
summary.sbm_kernel <- function(object, ...) {
  check_no_dots(...)
  data.frame(
    block = seq_along(object$sizes), size = object$sizes, within = diag(object$probabilities),
    degree = expected_degrees(object)
  )
}

#' @export
tidy.sbm_kernel <- function(x, ...) {
  p <- x$probabilities
  data.frame(from = c(row(p)), to = c(col(p)), probability = c(p))
}
