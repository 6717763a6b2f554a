# The one way from groups of spectra to p-values, for a single test, for pairs and for a sweep.

checked_groups <- function(groups, count, statistic) {
  # factor() turns a level that is NA into missing values, but NaN into a level.
  if (is.atomic(groups) && !anyNA(groups)) groups <- factor(groups)
  if (!is.factor(groups) || length(groups) != count || anyNA(groups)) {
    abort("{.arg groups} must give the group of each of the {count} graph{?s}, with none missing.")
  }
  if (nlevels(groups) < 2) abort("{.arg groups} must have at least two groups.")
  least <- if (statistic == "location") 2 else 3
  small <- levels(groups)[tabulate(groups) < least]
  if (length(small) > 0) {
    abort("This test needs {least} graphs in each of the {.arg groups}, and {.val {small}} \\
           ha{?s/ve} fewer.")
  }
  groups
}

describe_difference <- function(statistic) {
  if (statistic == "both") "location and spread" else statistic
}

# Compares the groups among the `members` of a sample. A `problem` says why that cannot be done.
new_comparison <- function(spectra, groups, adjust, replicates, members = seq_along(groups)) {
  fixed <- keeps_groups(replicates$design, groups, members)
  spectra <- spectra[members]
  groups <- droplevels(groups[members])
  covariates <- size_covariates(spectra, adjust)
  problem <- if (fixed) {
    "The design of `permutations` never mixes the groups, so it cannot test them."
  } else if (adjust == "size") {
    overlap_problem(spectra, groups, covariates)
  }
  list(
    members = members, groups = as.integer(groups), values = as.matrix(spectra),
    covariates = covariates, problem = problem
  )
}

# Whether every permutation of a design keeps each group among `members` together, and away from the
# others among them.
keeps_groups <- function(design, groups, members) {
  if (nrow(design) == 0) {
    return(FALSE)
  }
  moved <- matrix(as.integer(groups)[design[, members]], nrow(design))
  all(moved == moved[, match(groups[members], groups[members]), drop = FALSE])
}

# A row for each comparison, with its `statistic`, its own `p.value`, and an `adj.p.value` that
# holds over them all. These are NA where there is a problem.
compare_groups <- function(comparisons, size, statistic, replicates) {
  check_memory(32 * replicates$count * length(comparisons), "permutations")
  testable <- vapply(comparisons, function(one) is.null(one$problem), TRUE)
  for (problem in problems_of(comparisons)) warn("{problem}")
  control <- local_control("Permuting", replicates$count)
  tests <- cpp_test_groups(comparisons[testable], size, statistic, replicates, control)
  list2DF(lapply(tests, `[`, match(seq_along(testable), which(testable))))
}

problems_of <- function(comparisons) unique(unlist(lapply(comparisons, `[[`, "problem")))
