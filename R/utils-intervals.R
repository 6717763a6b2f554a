# Names the rows and columns as confint() does, and keeps the rows in `parm[[1]]`, if there is one.
label_intervals <- function(limits, names, level, parm) {
  tails <- format(50 * c(1 - level, 1 + level), trim = TRUE, digits = 3)
  dimnames(limits) <- list(names, paste(tails, "%"))
  if (is.null(parm)) {
    return(limits)
  }
  rows <- parm[[1]]
  known <- if (is.character(rows)) {
    all(rows %in% names)
  } else {
    are_numbers(rows, 1, length(names), TRUE)
  }
  if (length(rows) == 0 || !known) {
    abort("{.arg parm} must be numbers from 1 to {length(names)}, or names such as \\
           {.val {names[1]}}.")
  }
  limits[rows, , drop = FALSE]
}
