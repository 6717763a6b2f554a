# What the C++ resampling loops need: a `count`, a `seed`, and any `design` of permutations.
# Without `size`, the number of graphs, a permute::how() design is not allowed.
new_replicates <- function(replicates, size = NULL, arg = rlang::caller_arg(replicates)) {
  design <- matrix(0L, 0, 0)
  if (inherits(replicates, "how") && !is.null(size)) {
    design <- permutation_design(replicates, size, arg)
    count <- nrow(design)
  } else {
    check_number(replicates, 1, max_replicates, whole = TRUE, arg = arg)
    count <- replicates
  }
  list(count = count, seed = draw_seed(), design = design)
}

permutation_design <- function(how, size, arg) {
  for (strata in list(permute::getBlocks(how), permute::getStrata(how, which = "plots"))) {
    if (!is.null(strata) && (length(strata) != size || anyNA(strata))) {
      abort("The blocks and plots of {.arg {arg}} must have a value for each of the {size} graphs \\
             in use.")
    }
  }
  check_memory(16 * permute::getNperm(how) * size, arg)
  design <- with_cause(
    permute::shuffleSet(size, control = how, quietly = TRUE),
    "{.arg {arg}} is not a design for these {size} graphs."
  )
  design <- matrix(as.integer(design), ncol = size)
  if (!all(design %in% seq_len(size)) || all(t(design) == seq_len(size))) {
    abort("{.arg {arg}} allows no permutation of these {size} graphs.")
  }
  design
}
