#' Permutation tests of a regression's terms
#'
#' Tests each term after adjusting for all the terms that do not contain it (type II). The statistic
#' is the F ratio with sums of squares added over the eigenvalues. Its null distribution comes from
#' permuting the residuals of the model without the term (Freedman and Lane 1983).
#'
#' Free permutations assume independent graphs with equal spread. For repeated measures, blocks or
#' a series, pass a design. For a term that varies within subjects, that is
#' `permute::how(blocks = subject)`. For one that varies between them, it is
#' `permute::how(plots = permute::Plots(subject, type = "free"), within = permute::Within("none"))`.
#'
#' @param object A global [frechet_regression()].
#' @param ... Not used.
#' @param permutations A number, or a [permute::how()] design for the graphs in the fit. A fit with
#'   `cluster` needs a design.
#' @returns An `anova` table with a row per term and one for the residuals.
#' @examples
#' data <- data.frame(dose = rep(1:4, 5), subject = gl(5, 4))
#' data$graph <- lapply(data$dose, function(dose) igraph::sample_gnp(80, 0.2 + dose / 100))
#' fit <- frechet_regression(graph ~ dose, data, rank = 2)
#' anova(fit, permutations = permute::how(blocks = data$subject, nperm = 499))
#' @export
anova.frechet_regression <- function(object, ..., permutations = 999) {
  check_no_dots(...)
  check_global(object, "terms to test")
  if (!is.null(object$cluster) && !inherits(permutations, "how")) {
    abort("This fit has a {.arg cluster}, so {.arg permutations} must be a \\
           {.fn permute::how} design.")
  }
  used <- object$smoother$weights > 0
  root <- sqrt(object$smoother$weights[used])
  frame <- structure(object$model, terms = object$terms)
  design <- root * stats::model.matrix(object$terms, frame, object$contrasts)[used, , drop = FALSE]
  values <- root * as.matrix(object$spectra)[used, , drop = FALSE]
  residual_df <- sum(used) - length(object$smoother$kept)
  if (residual_df < 1) abort("{.arg object} fits every graph exactly, so nothing can be tested.")
  replicates <- new_replicates(permutations, sum(used))
  labels <- attr(object$terms, "term.labels")
  rows <- lapply(seq_along(labels), function(term) {
    test_term(values, design, term_roles(object, term), replicates)
  })
  residual <- c(residual_df, sum((root * object$residuals[used, ])^2), NA, NA)
  table <- do.call(rbind, c(rows, list(residual)))
  dimnames(table) <- list(c(labels, "Residuals"), c("Df", "Sum Sq", "F", "Pr(>F)"))
  heading <- c(
    paste0("Permutation tests of each term (type II, ", replicates$count, " permutations)\n"),
    paste("Response:", deparse1(object$formula[[2]]), "at rank", rank_of(object$spectra))
  )
  structure(as.data.frame(table), heading = heading, class = c("anova", "data.frame"))
}

# For each column of the design: 1 to adjust for it, 2 to test it, 3 if its term contains this one.
term_roles <- function(fit, term) {
  variables <- attr(fit$terms, "factors") > 0
  contains <- colSums(variables[variables[, term], , drop = FALSE]) == sum(variables[, term])
  ifelse(fit$assign == term, 2, ifelse(fit$assign %in% which(contains), 3, 1))
}

test_term <- function(values, design, roles, replicates) {
  # qr() keeps the order of the columns, apart from moving aliased ones to the end.
  decomposition <- qr(design[, order(roles), drop = FALSE])
  kept <- seq_len(decomposition$rank)
  df <- tabulate(sort(roles)[decomposition$pivot[kept]], 3)
  if (df[2] == 0) {
    return(c(0, 0, NA, NA))
  }
  basis <- qr.Q(decomposition)[, kept, drop = FALSE]
  control <- local_control("Permuting", replicates$count)
  c(df[2], cpp_test_term(values, basis, df[1], df[2], replicates, control))
}
