#' Work with a Fréchet regression
#'
#' The methods of a linear model with one response per eigenvalue. Standard errors are those of
#' [predict.frechet_regression()]. A local fit has no coefficients, so `coef()`, `confint()` and
#' `tidy()` refuse it. `fitted()`, `residuals()`, `nobs()`, `formula()` and `update()` work for both
#' kinds; `update()` looks for the graphs and data from where it is called.
#'
#' @param object,x A [frechet_regression()].
#' @param parm The coefficients wanted, by number or by a name such as `"lambda1:age"`, or the name
#'   of a term for all its eigenvalues.
#' @param level,conf.level The confidence level.
#' @param conf.int Whether to add confidence limits.
#' @inheritParams predict.frechet_regression
#' @returns `coef()`, `fitted()` and `residuals()` give matrices with a column per eigenvalue, and
#'   `confint()` a row per eigenvalue and coefficient. `summary()` holds `r_squared`, the
#'   `coefficients` as `tidy()` gives them, and `size_share`, the share of the spectral variance
#'   that vertex and edge counts alone explain. `glance()` gives one row. `augment()` gives the
#'   covariates with each fitted eigenvalue and, without `newdata`, each residual and the graph's
#'   `.distance` from its target.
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
    "{tools::toTitleCase(fit$method)} Fr\u00e9chet regression of {describe_sample(fit$spectra)}",
    "Formula:   {deparse1(fit$formula)}",
    if (fit$method == "local") {
      "Bandwidth: {paste(names(fit$bandwidth), '=', format_number(fit$bandwidth))}"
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
    size_share = size_share(object$spectra, object$smoother$weights)
  ))
}

#' @export
print.summary.frechet_regression <- function(x, digits = 4, ...) {
  print_regression_heading(x$fit)
  say(describe_size_share(x$size_share))
  for (i in unique(x$coefficients$eigenvalue)) {
    rows <- x$coefficients[x$coefficients$eigenvalue == i, ]
    table <- as.matrix(rows[c("estimate", "std.error", "statistic", "p.value")])
    dimnames(table) <- list(rows$term, c("Estimate", "Std. Error", "t value", "Pr(>|t|)"))
    say("", "Eigenvalue {i}:")
    stats::printCoefmat(table, digits = digits, signif.stars = FALSE)
  }
  if (!is.null(x$coefficients)) {
    say("", "Standard errors leave out one {if (is.null(x$fit$cluster)) 'graph' else 'cluster'} \\
             at a time.")
  }
  invisible(x)
}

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
  coefficients[kept, ] <- smooth(object$smoother, diag(length(kept)), as.matrix(object$spectra))
  coefficients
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

# nolint start: object_name_linter.
#' @rdname frechet_regression-methods
#' @export
tidy.frechet_regression <- function(x, conf.int = FALSE, conf.level = 0.95, ...) {
  # nolint end
  check_no_dots(...)
  check_flag(conf.int)
  check_level(conf.level)
  table <- coefficient_table(x, conf.level)
  if (conf.int) table else table[setdiff(names(table), c("conf.low", "conf.high"))]
}

#' @rdname frechet_regression-methods
#' @export
glance.frechet_regression <- function(x, ...) {
  check_no_dots(...)
  data.frame(
    r.squared = x$r_squared, size.share = size_share(x$spectra, x$smoother$weights),
    rank = rank_of(x$spectra), method = x$method, nobs = nobs(x)
  )
}

#' @rdname frechet_regression-methods
#' @export
augment.frechet_regression <- function(x, newdata = NULL, ...) {
  check_no_dots(...)
  prefixed <- function(values, prefix) `colnames<-`(values, paste0(prefix, colnames(values)))
  if (!is.null(newdata)) {
    targets <- stats::predict(x, newdata, type = "spectrum")
    return(cbind(as.data.frame(newdata), prefixed(targets, ".fitted.")))
  }
  cbind(
    x$covariates, prefixed(x$fitted, ".fitted."), prefixed(x$residuals, ".resid."),
    .distance = sqrt(rowSums(x$residuals^2))
  )
}

#' @rdname frechet_regression-methods
#' @export
confint.frechet_regression <- function(object, parm, level = 0.95, cluster = NULL, ...) {
  check_no_dots(...)
  check_level(level)
  object$cluster <- fit_clusters(object, cluster)
  table <- coefficient_table(object, level)
  names <- paste0("lambda", table$eigenvalue, ":", table$term)
  if (!missing(parm) && is.character(parm) && all(parm %in% table$term)) {
    parm <- which(table$term %in% parm)
  }
  limits <- cbind(table$conf.low, table$conf.high)
  label_intervals(limits, names, level, if (!missing(parm)) list(parm))
}
