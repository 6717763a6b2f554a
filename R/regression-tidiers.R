# nolint start: object_name_linter.
#' @rdname frechet_regression-methods
#' @export
tidy.frechet_regression <- function(x, conf.int = FALSE, conf.level = 0.95, ...) {
  # nolint end
  check_flag(conf.int)
  check_level(conf.level)
  table <- coefficient_table(x, conf.level)
  if (conf.int) table else table[setdiff(names(table), c("conf.low", "conf.high"))]
}

#' @rdname frechet_regression-methods
#' @export
glance.frechet_regression <- function(x, ...) {
  data.frame(
    r.squared = x$r_squared, size.share = fit_size_share(x), rank = rank_of(x$spectra),
    method = x$method, nobs = nobs(x)
  )
}

#' @rdname frechet_regression-methods
#' @export
augment.frechet_regression <- function(x, newdata = NULL, data = NULL, ...) {
  prefixed <- function(values, prefix) `colnames<-`(values, paste0(prefix, colnames(values)))
  if (!is.null(newdata)) {
    targets <- stats::predict(x, newdata, type = "spectrum")
    return(cbind(as.data.frame(newdata), prefixed(targets, ".fitted.")))
  }
  added <- cbind(
    prefixed(x$fitted, ".fitted."), prefixed(x$residuals, ".resid."),
    .distance = sqrt(rowSums(x$residuals^2))
  )
  if (is.null(data)) {
    data <- x$covariates
  } else if (!is.data.frame(data) || !nrow(data) %in% c(x$sample_size, nrow(added))) {
    abort("{.arg data} must be a data frame with a row for each of the {x$sample_size} graphs.")
  } else if (nrow(data) == x$sample_size) {
    # Every row is kept, with NA for the graphs that the fit left out.
    added <- added[match(seq_len(nrow(data)), x$rows), , drop = FALSE]
  }
  for (name in colnames(added)) data[[name]] <- unname(added[, name])
  data
}
