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

# A permutation per row. The observed order is never listed, since every p-value counts it once.
permutation_design <- function(how, size, arg) {
  strata <- list(blocks = permute::getBlocks(how), plots = permute::getStrata(how, which = "plots"))
  strata <- Filter(Negate(is.null), strata)
  if (any(lengths(strata) != size) || anyNA(strata, recursive = TRUE)) {
    abort("The blocks and plots of {.arg {arg}} must have a value for each of the {size} graphs \\
           in use.")
  }
  check_memory(16 * permute::getNperm(how) * size, arg)
  # permute enumerates a design rightly only when its rows are sorted and every level is in use.
  rows <- do.call(order, c(unname(strata), list(seq_len(size))))
  sorted <- lapply(strata, function(levels) factor(levels[rows], exclude = NULL))
  how[c("blocks", "observed", "all.perms")] <- list(sorted$blocks, FALSE, NULL)
  how$plots["strata"] <- list(sorted$plots)
  design <- with_cause(
    shuffle_sorted(size, how),
    "{.arg {arg}} is not a design for these {size} graphs."
  )
  design <- matrix(rows[c(design)], ncol = size)[, order(rows), drop = FALSE]
  if (anyNA(design) || all(t(design) == seq_len(size))) {
    abort("{.arg {arg}} allows no permutation of these {size} graphs.")
  }
  design
}

shuffle_sorted <- function(size, how) {
  # Its enumeration also moves plots out of their blocks, so such designs are drawn at random.
  drawn <- !is.null(how$blocks) && how$plots$type != "none"
  if (drawn) permute::check(size, replace(how, "make", FALSE), quietly = TRUE)
  permute::shuffleSet(size, control = how, check = !drawn, quietly = TRUE)
}
