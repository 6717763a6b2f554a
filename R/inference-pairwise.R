#' Find which groups of graphs differ
#'
#' Runs [frechet_test()] on every pair of groups. The chance of any false finding, over all the
#' pairs, is held at the level of the p-values.
#'
#' Each pair's graphs are permuted among themselves, so other groups cannot disturb its test,
#' however far off or widely spread they are. The p-values are adjusted by the step-down method of
#' Westfall and Young (1993): in each permutation, a pair meets the strongest result among the pairs
#' that were observed to differ no more than it does. Small groups have few arrangements, and the
#' printout says when they are too few for the number of pairs.
#'
#' @inheritParams frechet_test
#' @returns A `pairwise.htest`, whose `p.value` is the lower triangle of adjusted p-values. `tidy()`
#'   gives a row per pair, with the `distance` between its mean spectra (not adjusted for size), the
#'   `statistic`, the adjusted `p.value` and the `unadjusted.p.value`. `plot()` draws the triangle.
#' @references Westfall, P. H. and Young, S. S. (1993). *Resampling-Based Multiple Testing*. Wiley.
#' @examples
#' graphs <- lapply(rep(c(0.2, 0.2, 0.23), each = 8), igraph::sample_gnp, n = 80)
#' pairs <- pairwise_frechet_test(graphs, gl(3, 8, labels = c("a", "b", "c")), rank = 2)
#' pairs
#' tidy(pairs)
#' plot(pairs)
#' @export
pairwise_frechet_test <- function(x, groups, statistic = c("location", "spread", "both"),
                                  permutations = 999, rank = NULL, adjust = c("none", "size")) {
  name <- paste(expression_name(substitute(x)), "by", expression_name(substitute(groups)))
  statistic <- check_choice(statistic)
  adjust <- check_choice(adjust)
  x <- sized_sample(x)
  groups <- checked_groups(groups, length(x), statistic)
  replicates <- new_replicates(permutations, length(x))
  check_memory(choose(nlevels(groups), 2) * (4 * length(x) + 32 * replicates$count), "groups")
  spectra <- graph_spectra(x, rank, keep = FALSE)
  pairs <- unname(which(lower.tri(diag(nlevels(groups))), arr.ind = TRUE))
  members <- split(seq_along(groups), groups)
  comparisons <- lapply(asplit(pairs, 1), function(pair) {
    new_comparison(spectra, groups, adjust, replicates, sort(unlist(members[pair], FALSE, FALSE)))
  })
  tests <- compare_groups(comparisons, length(x), statistic, replicates)

  labels <- levels(groups)
  p_values <- matrix(NA_real_, length(labels), length(labels), dimnames = list(labels, labels))
  p_values[pairs] <- tests$adj.p.value
  means <- group_means(as.matrix(spectra), groups)
  title <- paste("Fr\u00e9chet permutation tests of", describe_difference(statistic))
  structure(class = c("pairwise_frechet_test", "pairwise.htest"), list(
    method = describe_method(title, spectra, adjust),
    data.name = paste(name, describe_metric(spectra)),
    p.value = p_values[-1, -length(labels), drop = FALSE], p.adjust.method = "Westfall-Young",
    table = data.frame(
      group1 = labels[pairs[, 1]], group2 = labels[pairs[, 2]],
      distance = c(stats::dist(means)), statistic = tests$statistic, p.value = tests$adj.p.value,
      unadjusted.p.value = tests$p.value
    ),
    notes = c(
      problems_of(comparisons), small_groups_note(matrix(lengths(members)[pairs], ncol = 2)),
      if (adjust == "none") unequal_sizes_note(spectra, groups, "groups")
    )
  ))
}

# `sizes` has a row per pair. A permutation restores some pair's groups with about this chance.
small_groups_note <- function(sizes) {
  restored <- (1 + (sizes[, 1] == sizes[, 2])) / choose(rowSums(sizes), sizes[, 1])
  if (sum(restored) > 0.05) {
    "The groups are so small, for this many pairs, that even a large difference may not reach 0.05."
  }
}

#' @export
print.pairwise_frechet_test <- function(x, ...) {
  NextMethod()
  print_notes(x)
}

#' @export
tidy.pairwise_frechet_test <- function(x, ...) x$table
