#' Test groups of graphs over a grid of thresholds and ranks
#'
#' Runs [frechet_test()] at every setting of a grid, and gives one p-value that holds over the whole
#' grid. A result then cannot rest on a lucky threshold.
#'
#' All the settings share the same permutations, and the strongest observed result is compared with
#' the strongest in each permutation. Neighbouring settings agree, so a fine grid costs far less
#' power than Bonferroni's correction would. Each graph's eigenvalues are computed once for each
#' density or threshold, at the largest rank.
#'
#' @inheritParams frechet_test
#' @param x A sample of graphs in any form that [as_graphs()] lists, or a `graph_spectra`. Densities
#'   and thresholds need weighted graphs, or spectra that have kept them.
#' @param density,threshold The values to try, as in [as_graphs()]. Give one of the two, or neither
#'   to vary the rank alone.
#' @param rank The ranks to try. `NULL` means all that a `graph_spectra` holds, or else
#'   [choose_rank()] at the middle density or threshold.
#' @param ... Passed to [as_graphs()] with each density or threshold, such as `weighted = TRUE` to
#'   keep the weights of the edges that remain.
#' @returns An `htest`. Its `statistic` and `estimate` describe the strongest setting. Its `table`,
#'   which `tidy()` gives and `plot()` draws, has each setting's `statistic`, its own `p.value`, and
#'   an `adj.p.value` that allows for the whole grid. `glance()` gives one row.
#' @examples
#' connectome <- function(coupling) {
#'   cor(matrix(rnorm(1800), 60) + coupling * matrix(rnorm(120), 60)[, rep(1:2, 15)])
#' }
#' matrices <- lapply(rep(c(0.5, 0.3), each = 8), connectome)
#' grid <- frechet_sweep(matrices, gl(2, 8), density = 1:4 / 10, rank = c(2, 4))
#' grid
#' plot(grid)
#' @export
frechet_sweep <- function(x, groups, density = NULL, threshold = NULL, rank = NULL,
                          statistic = c("location", "spread", "both"), permutations = 999,
                          adjust = c("none", "size"), ...) {
  name <- paste(expression_name(substitute(x)), "by", expression_name(substitute(groups)))
  statistic <- check_choice(statistic)
  adjust <- check_choice(adjust)
  cuts <- checked_cuts(density, threshold)
  if (!is.null(rank)) check_numbers(rank, min = 1, max = max_rank_limit, whole = TRUE)
  x <- sized_sample(x)
  groups <- checked_groups(groups, length(x), statistic)
  replicates <- new_replicates(permutations, length(x))

  spectra <- spectra_at_cuts(x, cuts, if (!is.null(rank)) max(rank), ...)
  ranks <- sort(unique(rank %||% rank_of(spectra[[1]])))
  grid <- expand.grid(rank = ranks, cut = seq_along(spectra))
  comparisons <- Map(function(cut, rank) {
    new_comparison(spectra_of(spectra[[cut]], rank), groups, adjust, replicates)
  }, grid$cut, grid$rank)
  tests <- compare_groups(comparisons, length(x), statistic, replicates)

  settings <- list2DF(c(lapply(cuts, `[`, grid$cut), grid["rank"]))
  best <- order(tests$adj.p.value, tests$p.value, -tests$statistic)[1]
  title <- paste("Fr\u00e9chet permutation test of", describe_difference(statistic), "over a grid")
  at_best <- spectra[[grid$cut[best]]]
  new_test(
    tests$statistic[best], tests$adj.p.value[best],
    c(settings = nrow(grid), metric_parameters(at_best)[-1], permutations = replicates$count),
    describe_method(title, at_best, adjust), name,
    estimate = if (!is.na(tests$p.value[best])) {
      stats::setNames(unlist(settings[best, ]), paste("strongest", names(settings)))
    },
    table = cbind(settings, tests), class = "frechet_sweep",
    notes = c(
      sprintf(
        "Of the %d settings, %d reach 0.05 alone, and %d after allowing for the grid.", nrow(grid),
        sum(tests$p.value <= 0.05, na.rm = TRUE), sum(tests$adj.p.value <= 0.05, na.rm = TRUE)
      ),
      problems_of(comparisons), if (adjust == "none") unequal_sizes_note(at_best, groups, "groups")
    )
  )
}

# A list that holds the ascending values of `density` or of `threshold`, or is empty.
checked_cuts <- function(density, threshold) {
  if (!is.null(density)) check_numbers(density, min = 0, max = 1)
  if (!is.null(threshold)) check_numbers(threshold)
  new_rules(threshold[1], density[1])
  cuts <- Filter(Negate(is.null), list(density = density, threshold = threshold))
  lapply(cuts, function(values) sort(unique(values)))
}

# A list of spectra, with an element for each cut.
spectra_at_cuts <- function(x, cuts, rank, ...) {
  if (length(cuts) == 0) {
    check_no_dots(...)
    return(list(graph_spectra(x, rank, keep = FALSE)))
  }
  graphs <- if (inherits(x, "graph_spectra")) x$graphs else x
  if (is.null(graphs)) {
    abort(c(
      "{.arg {names(cuts)}} needs the graphs, and these spectra do not hold them.",
      i = "Pass the graphs, or compute their spectra with {.code keep = TRUE}."
    ))
  }
  rules <- function(i) {
    with_cause(new_rules(cuts$threshold[i], cuts$density[i], ...), "{.arg ...} cannot be used.")
  }
  at_cut <- function(i, metric) {
    checked_rank(spectra_under(with_rules(graphs, rules(i)), metric, keep = FALSE))
  }
  all <- seq_along(cuts[[1]])
  middle <- ceiling(length(all) / 2)
  first <- at_cut(middle, with_rank(own_metric(x), rank))
  # The graphs' loops and repeats are the same at every cut, and have just been reported.
  others <- suppressMessages(lapply(all[-middle], at_cut, metric_of(first)), "graphmean_message")
  append(others, list(first), middle - 1)
}

#' @export
tidy.frechet_sweep <- function(x, ...) x$table

#' @export
glance.frechet_sweep <- function(x, ...) tidy.frechet_test(replace(x, "estimate", NULL))
