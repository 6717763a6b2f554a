#' Test whether groups of graphs differ
#'
#' A permutation test of whether two or more groups differ in their mean spectrum, their spread, or
#' either.
#'
#' * `"location"` sums the squared distances from the group means to their centre, each weighted by
#'   its precision as in Welch's test. This holds the size when groups differ in size and spread.
#'   The first eigenvalue follows the density and is often noisy enough to hide the others, so the
#'   test also looks at whitened spectra. It takes the stronger of the two results, and does the
#'   same in each permutation.
#' * `"spread"` compares the groups' Fréchet variances by the statistic of Dubey and Müller (2019).
#'   It permutes deviations from the group means, so a shift in location does not disturb it.
#' * `"both"` takes the stronger of their combined statistic and the whitened test of location.
#'
#' Each group needs two graphs for location, and three otherwise. Two groups of three have only ten
#' arrangements, so a p-value below 0.05 takes at least four in each, or three and five. Where
#' groups of six or fewer differ three- or fourfold in standard deviation, the test of location
#' finds a false difference about one time in ten at a level of 0.05.
#'
#' @section Size:
#' Eigenvalues grow with a graph's vertex count and mean degree (mean absolute strength, if it is
#' weighted), and the printout says when groups differ in these. `adjust = "size"` compares graphs
#' of equal size, as an analysis of covariance does. Its covariates are the mean degree and natural
#' splines of both logarithms, with more knots in a larger sample. It permutes the residuals of a
#' fit to size alone, and compares spreads by each graph's distance from its fitted spectrum. When
#' the groups' sizes do not overlap, nothing can tell structure from size, and the p-value is `NA`.
#'
#' `graph_spectra(scale = "vertices")` does not remove size. On sparse graphs it makes the
#' dependence stronger.
#'
#' @section Designs:
#' Free permutations assume independent graphs. When the groups are conditions that each subject
#' goes through, use `permute::how(blocks = subject, nperm = 999)`. When whole subjects belong to
#' groups, use `permute::how(plots = permute::Plots(subject, "free"), within =
#' permute::Within("none"), nperm = 999)`; if their numbers of graphs differ, use
#' [anova.frechet_regression()] on a fit with `cluster`. A design that never mixes the groups gives
#' `NA`.
#'
#' @inheritParams graph_spectra
#' @param groups The group of each graph.
#' @param statistic `"location"`, `"spread"` or `"both"`.
#' @param permutations A number, or a [permute::how()] design for pairs, blocks and repeated
#'   measures.
#' @param adjust `"none"`, or `"size"` to allow for vertex count and mean degree; see
#'   [frechet_test()].
#' @returns An `htest`, whose `statistic` is that of the spectra before whitening, and whose
#'   `estimate` holds each group's Fréchet variance. The p-value is one plus the permutations at
#'   least as extreme, over one plus their number. `tidy()` and `glance()` give one row.
#' @references Dubey, P. and Müller, H.-G. (2019). Fréchet analysis of variance for random objects.
#'   *Biometrika* 106(4), 803-821.
#' @seealso [pairwise_frechet_test()] for which groups differ, and [frechet_sweep()] for a grid of
#'   thresholds and ranks.
#' @examples
#' graphs <- lapply(rep(c(0.2, 0.21), each = 10), igraph::sample_gnp, n = 100)
#' groups <- rep(c("control", "case"), each = 10)
#' frechet_test(graphs, groups, rank = 2)
#' frechet_test(graphs, groups, rank = 2, adjust = "size")
#' @export
frechet_test <- function(x, groups, statistic = c("location", "spread", "both"), permutations = 999,
                         rank = NULL, adjust = c("none", "size")) {
  name <- paste(expression_name(substitute(x)), "by", expression_name(substitute(groups)))
  statistic <- check_choice(statistic)
  adjust <- check_choice(adjust)
  x <- sized_sample(x)
  groups <- checked_groups(groups, length(x), statistic)
  replicates <- new_replicates(permutations, length(x))
  spectra <- spectra_of(x, rank)
  comparison <- new_comparison(spectra, groups, adjust, replicates)
  test <- compare_groups(list(comparison), length(x), statistic, replicates)
  variances <- vapply(split(spectra, groups), frechet_variance, 0)
  title <- paste("Fr\u00e9chet permutation test of", describe_difference(statistic))
  new_test(
    test$statistic, test$p.value, c(metric_parameters(spectra), permutations = replicates$count),
    describe_method(title, spectra, adjust), name,
    estimate = stats::setNames(variances, paste("variance of", levels(groups))),
    notes = c(
      comparison$problem, if (adjust == "none") unequal_sizes_note(spectra, groups, "groups")
    )
  )
}
