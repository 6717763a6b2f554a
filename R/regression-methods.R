#' Work with a Fréchet regression
#'
#' The methods of a linear model with one response per eigenvalue. Standard errors are those of
#' [predict.frechet_regression()]. A local fit has no coefficients, so `coef()`, `vcov()`,
#' `confint()` and `tidy()` refuse it. `fitted()`, `residuals()`, `model.matrix()`, `nobs()`,
#' `formula()` and `update()` work for both kinds; `update()` looks for the graphs and data from
#' where it is called.
#'
#' @param object,x A [frechet_regression()].
#' @param parm The coefficients wanted, by number or by a name such as `"lambda1:age"`, or the name
#'   of a term for all its eigenvalues.
#' @param level,conf.level The confidence level.
#' @param conf.int Whether to add confidence limits.
#' @param data The data of the fit, for `augment()` to add its columns to.
#' @param ... Not used. `tidy()`, `glance()` and `augment()` ignore further arguments.
#' @inheritParams predict.frechet_regression
#' @returns `coef()`, `fitted()` and `residuals()` give matrices with a column per eigenvalue.
#'   `confint()`, `vcov()` and `tidy()` have a row per eigenvalue and coefficient. `tidy()` names
#'   the eigenvalue in `response`, as for a linear model with several responses, so a table from
#'   modelsummary takes `shape = term ~ response`. `summary()` holds `r_squared`, the
#'   `coefficients` as `tidy()` gives them, and `size_share`, the share of the spectral variance
#'   that vertex and edge counts alone explain. `glance()` gives one row. `augment()` gives `data`,
#'   or else the covariates, with each fitted eigenvalue, each residual and the graph's `.distance`
#'   from its target. To `newdata` it adds the fitted eigenvalues.
#' @examples
#' data <- data.frame(t = 1:20 / 20)
#' data$graph <- lapply(data$t, function(t) igraph::sample_gnp(100, 0.1 + 0.2 * t))
#' fit <- frechet_regression(graph ~ t, data, rank = 2)
#' confint(fit)
#' tidy(fit)
#' head(augment(fit))
#' @name frechet_regression-methods
NULL

#' @export
print.frechet_regression <- function(x, digits = 4, ...) {
  print_regression_heading(x)
  if (x$method == "global") {
    say("", "Coefficients:")
    print(stats::coef(x), digits = digits)
  }
  invisible(x)
}

print_regression_heading <- function(fit) {
  say(
    "{tools::toTitleCase(fit$method)} Fr\u00e9chet regression of \\
     {describe_sample(in_use(fit$smoother, fit$spectra))}",
    "Formula:   {deparse1(fit$formula)}",
    if (fit$method == "local") {
      "Bandwidth: {paste(names(fit$bandwidth), '=', format_number(fit$bandwidth))}"
    },
    if (NROW(unique(fit$own_bandwidths)) > 1) {
      "           (the eigenvalues' own: \\
       {paste(names(fit$bandwidth), '=', apply(fit$own_bandwidths, 2, format_range))})"
    },
    "R-squared: {format_number(fit$r_squared)}",
    if (!is.null(fit$na.action)) "({stats::naprint(fit$na.action)})"
  )
}

#' @rdname frechet_regression-methods
#' @export
summary.frechet_regression <- function(object, ...) {
  check_no_dots(...)
  structure(class = "summary.frechet_regression", list(
    fit = object, r_squared = object$r_squared,
    coefficients = if (object$method == "global") tidy(object),
    size_share = fit_size_share(object)
  ))
}

fit_size_share <- function(fit) {
  size_share(in_use(fit$smoother, fit$spectra), in_use(fit$smoother, fit$smoother$weights))
}

#' @export
print.summary.frechet_regression <- function(x, digits = 4, ...) {
  print_regression_heading(x$fit)
  say(describe_size_share(x$size_share))
  for (i in unique(x$coefficients$eigenvalue)) {
    rows <- x$coefficients[x$coefficients$eigenvalue == i, ]
    table <- as.matrix(rows[c("estimate", "std.error", "statistic", "p.value")])
    dimnames(table) <- list(rows$term, c("Estimate", "Std. Error", "t value", "Pr(>|t|)"))
    say("", if (i > 0) "Eigenvalue {i}:" else "Eigenvalue {-i} from the lowest:")
    stats::printCoefmat(table, digits = digits, signif.stars = FALSE)
  }
  if (!is.null(x$coefficients)) {
    say("", "Standard errors leave out one {sampling_unit(x$fit)} at a time.")
  }
  invisible(x)
}

sampling_unit <- function(fit) if (is.null(fit$cluster)) "graph" else "cluster"

check_global <- function(fit, what) {
  if (fit$method != "global") {
    abort(c("A local fit has no {what}.", i = "Use {.fn predict} and {.fn plot}, or a global fit."))
  }
}

#' @rdname frechet_regression-methods
#' @export
coef.frechet_regression <- function(object, ...) {
  check_no_dots(...)
  check_global(object, "coefficients")
  kept <- object$smoother$kept
  names <- list(object$columns, colnames(object$fitted))
  coefficients <- matrix(NA_real_, length(names[[1]]), length(names[[2]]), dimnames = names)
  coefficients[kept, ] <- smooth(object$smoother, unit_points(object), as.matrix(object$spectra))
  coefficients
}

#' @rdname frechet_regression-methods
#' @export
vcov.frechet_regression <- function(object, cluster = NULL, ...) {
  check_no_dots(...)
  check_global(object, "coefficients")
  object$cluster <- fit_clusters(object, cluster)
  coefficient_covariance(object)
}

#' @rdname frechet_regression-methods
#' @export
model.matrix.frechet_regression <- function(object, ...) {
  check_no_dots(...)
  stats::model.matrix(object$terms, structure(object$model, terms = object$terms), object$contrasts)
}

#' @export
fitted.frechet_regression <- function(object, ...) {
  check_no_dots(...)
  stats::napredict(object$na.action, object$fitted)
}

#' @export
residuals.frechet_regression <- function(object, ...) {
  check_no_dots(...)
  stats::naresid(object$na.action, object$residuals)
}

#' @export
nobs.frechet_regression <- function(object, ...) sum(object$smoother$weights > 0)

#' @export
update.frechet_regression <- function(object, formula., ..., # nolint: object_name_linter.
                                      evaluate = TRUE) {
  check_flag(evaluate)
  call <- object$call
  if (!missing(formula.)) {
    # The fit's terms have any dot spelled out, which update.formula() cannot do by itself.
    old <- stats::as.formula(call("~", object$formula[[2]], object$terms[[2]]))
    new <- with_cause(stats::update(old, formula.), "{.arg formula.} must be a formula.")
    call$formula <- bare_call(new)
  }
  changes <- as.list(match.call(expand.dots = FALSE)$...)
  if (!rlang::is_named2(changes)) abort("Each argument to change must have a name.")
  for (name in names(changes)) call[[name]] <- changes[[name]]
  if (evaluate) eval(call, parent.frame()) else call
}

#' @rdname frechet_regression-methods
#' @export
confint.frechet_regression <- function(object, parm, level = 0.95, cluster = NULL, ...) {
  check_no_dots(...)
  check_level(level)
  object$cluster <- fit_clusters(object, cluster)
  table <- coefficient_table(object, level)
  if (!missing(parm) && is.character(parm) && all(parm %in% table$term)) {
    parm <- which(table$term %in% parm)
  }
  limits <- cbind(table$conf.low, table$conf.high)
  label_intervals(limits, coefficient_names(object), level, if (!missing(parm)) list(parm))
}
