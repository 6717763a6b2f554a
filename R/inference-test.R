#' Test whether groups of graphs differ
#'
#' A permutation test of whether two or more groups differ in their mean spectrum, their spread, or
#' either.
#'
#' * `"location"` sums the squared distances from the group means to their centre, each weighted by
#'   its precision as in Welch's test. This holds the size when groups differ in size and spread.
#' * `"spread"` compares the groups' Fréchet variances by the statistic of Dubey and Müller (2019).
#'   It permutes deviations from the group means, so a shift in location does not disturb it.
#' * `"both"` is their combined statistic. It is weak against a shift in location.
#'
#' Each group needs two graphs for location, and three otherwise. A message tells when the graphs
#' differ in vertex count, since size alone then separates spectra.
#'
#' @inheritParams graph_spectra
#' @param groups The group of each graph.
#' @param statistic `"location"`, `"spread"` or `"both"`.
#' @param permutations A number, or a [permute::how()] design for pairs, blocks and repeated
#'   measures; [anova.frechet_regression()] shows the usual ones.
#' @returns An `htest`, whose `estimate` holds each group's Fréchet variance. The p-value is one
#'   plus the permutations at least as extreme, over one plus their number. `tidy()` and `glance()`
#'   give one row.
#' @references Dubey, P. and Müller, H.-G. (2019). Fréchet analysis of variance for random objects.
#'   *Biometrika*.
#' @examples
#' graphs <- lapply(rep(c(0.2, 0.22), each = 10), igraph::sample_gnp, n = 100)
#' frechet_test(graphs, rep(c("control", "case"), each = 10), rank = 2)
#' @export
frechet_test <- function(x, groups, statistic = c("location", "spread", "both"), permutations = 999,
                         rank = NULL) {
  name <- paste(expression_name(substitute(x)), "by", expression_name(substitute(groups)))
  statistic <- check_choice(statistic)
  x <- sized_sample(x)
  groups <- checked_groups(groups, length(x), if (statistic == "location") 2 else 3)
  replicates <- new_replicates(permutations, length(x))
  spectra <- spectra_of(x, rank)
  report_unequal_sizes(spectra)
  control <- local_control("Permuting", replicates$count)
  test <- cpp_test_groups(as.matrix(spectra), as.integer(groups), statistic, replicates, control)
  variances <- vapply(split(spectra, groups), frechet_variance, 0)
  subject <- if (statistic == "both") "location and spread" else statistic
  new_test(
    test, c(rank = rank_of(spectra), permutations = replicates$count),
    estimate = stats::setNames(variances, paste("variance of", levels(groups))),
    method = paste("Fr\u00e9chet permutation test of", subject), name = name
  )
}

# do.call() passes values in place of expressions, and a sample's text is huge.
expression_name <- function(expression) {
  if (is.language(expression)) deparse(expression, 200, nlines = 1) else "data"
}

checked_groups <- function(groups, count, least) {
  if (!is.atomic(groups) || length(groups) != count || anyNA(groups)) {
    abort("{.arg groups} must give the group of each of the {count} graph{?s}, with none missing.")
  }
  groups <- factor(groups)
  if (nlevels(groups) < 2) abort("{.arg groups} must have at least two groups.")
  small <- levels(groups)[tabulate(groups) < least]
  if (length(small) > 0) {
    abort("This test needs {least} graphs in each of the {.arg groups}, and {.val {small}} \\
           ha{?s/ve} fewer.")
  }
  groups
}

report_unequal_sizes <- function(spectra) {
  if (spectra$scale == "none" && length(unique(spectra$vertices)) > 1) {
    inform(c(
      "The graphs differ in vertex count ({format_range(spectra$vertices)}), and size alone \\
       separates spectra.",
      i = "Use {.code graph_spectra(x, scale = \"vertices\")}, or adjust for size in \\
           {.fn frechet_regression}."
    ))
  }
}

new_test <- function(test, parameter, estimate, method, name, ..., class = NULL) {
  structure(class = c(class, "frechet_test", "htest"), list(
    statistic = c(T = test$statistic), parameter = parameter, p.value = test$p_value,
    estimate = estimate, method = method, data.name = name, ...
  ))
}

#' @export
tidy.frechet_test <- function(x, ...) {
  check_no_dots(...)
  data.frame(
    c(if (length(x$estimate) == 1) list(estimate = x$estimate), x[c("statistic", "p.value")]),
    as.list(x$parameter),
    method = x$method, row.names = NULL
  )
}

#' @export
glance.frechet_test <- tidy.frechet_test
