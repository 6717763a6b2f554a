# The covariate values at which a regression is plotted.

# Numbers that the formula makes a factor of have no values between their levels.
is_continuous <- function(fit, name) {
  in_factor <- name %in% unlist(lapply(names(fit$xlevels), function(label) {
    if (label %in% names(fit$covariates)) label else all.vars(str2lang(label))
  }))
  values <- fit$covariates[[name]]
  !in_factor && (is.numeric(values) || inherits(values, c("Date", "POSIXct")))
}

plotted_covariate <- function(fit, along) {
  names <- names(fit$covariates)
  if (length(names) == 0 || any(vapply(fit$covariates, is.matrix, TRUE))) {
    abort("This plot needs covariates that are plain columns. Try {.code type = \"residuals\"}.")
  }
  continuous <- Filter(function(name) is_continuous(fit, name), names)
  check_choice(along %||% c(continuous, names)[1], names, "along")
}

covariate_range <- function(fit, name, count) {
  values <- in_use(fit$smoother, fit$covariates[[name]])
  if (is_continuous(fit, name)) {
    seq(min(values), max(values), length.out = count)
  } else {
    sort(unique(values))
  }
}

# Every combination of the values in `varied`, with the other covariates at typical values.
covariate_grid <- function(fit, varied) {
  grid <- expand.grid(varied, stringsAsFactors = FALSE, KEEP.OUT.ATTRS = FALSE)
  for (name in setdiff(names(fit$covariates), names(varied))) {
    values <- in_use(fit$smoother, fit$covariates[[name]])
    grid[[name]] <- if (is_continuous(fit, name)) {
      stats::median(values)
    } else {
      values[which.max(tabulate(match(values, values)))]
    }
  }
  grid
}
