#' Test a regression's terms, or compare nested fits
#'
#' With one fit, tests each term after adjusting for all the terms that do not contain it (type II).
#' With several, tests each fit against the one before it, as for [lm()]. The tests allow for
#' unequal spread and, if the fit has a `cluster`, for any dependence within clusters of any sizes.
#'
#' `Sum Sq` is added over the eigenvalues, and `F` is the usual ratio of mean squares. The p-value
#' comes from a studentised form of that ratio, whose denominator is a sandwich estimate (Bell and
#' McCaffrey 2002). It is taken on the spectra as they are and on whitened ones, so that a noisy
#' first eigenvalue cannot hide the others, and the p-value allows for looking at both.
#'
#' When `permutations` is a number, the residuals of the model without the term are resampled in two
#' ways, and the larger p-value is reported. A wild bootstrap multiplies each graph's or cluster's
#' residuals by a normal number. That follows any spread and dependence, but rejects too often when
#' a few graphs or clusters carry the term. So, unless hundreds do, the residuals are also rotated
#' at random (Langsrud 2005), which is right for small samples.
#'
#' With a design, those residuals are permuted instead (Freedman and Lane 1983), and the design
#' stands in for `cluster`. For a series, use `permute::how(within = permute::Within("series"))`.
#' For a term that varies within blocks, use `permute::how(blocks = )`.
#'
#' A term that cannot be tested gets `NA` and a note. This happens when the design never moves it,
#' or when it rests on a single graph or cluster, as the cluster itself does. If only some levels of
#' a factor do, the others are tested.
#'
#' @param object A global [frechet_regression()].
#' @param ... Further global fits to the same graphs, each nested in the next or the next in it.
#' @param permutations The number of replicates, or a [permute::how()] design for the graphs in the
#'   fit.
#' @returns An `anova` table with a row per term and one for the residuals, or a row per fit.
#' @examples
#' data <- data.frame(dose = rep(1:4, 6), subject = gl(6, 4))
#' data$graph <- lapply(data$dose, function(dose) igraph::sample_gnp(80, 0.2 + dose / 100))
#' fit <- frechet_regression(graph ~ dose, data, rank = 2, cluster = subject)
#' anova(fit)
#' anova(fit, permutations = permute::how(blocks = data$subject, nperm = 499))
#'
#' # Is a straight line enough?
#' anova(fit, update(fit, . ~ factor(dose)))
#' @export
anova.frechet_regression <- function(object, ..., permutations = 999) {
  fits <- list(object, ...)
  for (i in seq_along(fits)) {
    if (!inherits(fits[[i]], "frechet_regression")) {
      abort("Unused argument: {.arg {sub('^$', '...', rlang::names2(fits)[i])}} is not a fit.")
    }
    check_global(fits[[i]], "terms to test")
    if (residual_df(fits[[i]]) < 1) {
      abort("{.arg object} fits every graph exactly, so nothing can be tested.")
    }
  }
  replicates <- new_replicates(permutations, nobs(object))
  if (length(fits) == 1) anova_of_terms(object, replicates) else anova_of_fits(fits, replicates)
}

residual_df <- function(fit) nobs(fit) - length(fit$smoother$kept)

residual_squares <- function(fit) {
  sum(in_use(fit$smoother, fit$smoother$weights * fit$residuals^2))
}

anova_of_terms <- function(fit, replicates) {
  design <- stats::model.matrix(fit)
  labels <- attr(fit$terms, "term.labels")
  variables <- attr(fit$terms, "factors") > 0
  tests <- lapply(seq_along(labels), function(term) {
    own <- variables[, term]
    containing <- which(colSums(variables[own, , drop = FALSE]) == sum(own))
    others <- design[, !fit$assign %in% containing, drop = FALSE]
    test_columns(fit, others, design[, fit$assign == term, drop = FALSE], replicates, labels[term])
  })
  table <- rbind(test_rows(tests, fit), c(residual_df(fit), residual_squares(fit), NA, NA))
  dimnames(table) <- list(c(labels, "Residuals"), c("Df", "Sum Sq", "F", "Pr(>F)"))
  new_anova(table, "Type II tests of each term", fit, replicates, tests)
}

# A row for each test, with F ratios over the residuals of `fit`.
test_rows <- function(tests, fit) {
  mean_square <- residual_squares(fit) / residual_df(fit)
  t(vapply(tests, FUN.VALUE = numeric(4), function(test) {
    ratio <- if (test$squares > 0) test$squares / test$df / mean_square else 0
    c(test$df, test$squares, if (test$df > 0) ratio else NA, test$p)
  }))
}

new_anova <- function(table, title, fit, replicates, tests, models = NULL) {
  method <- if (is_design(replicates)) {
    "permutations"
  } else {
    paste("bootstrap replicates, by", sampling_unit(fit))
  }
  heading <- c(
    paste0(title, " (", format_number(replicates$count), " ", method, ")\n"),
    paste("Response:", deparse1(fit$formula[[2]]), describe_metric(fit$spectra)),
    models, unlist(lapply(tests, `[[`, "note"))
  )
  structure(as.data.frame(table), heading = heading, class = c("anova", "data.frame"))
}
