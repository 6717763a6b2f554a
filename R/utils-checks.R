max_rank_limit <- 1000
max_vertices <- 1e8
max_blocks <- 200
max_replicates <- 1e7

is_number <- function(x) is.numeric(x) && length(x) == 1 && is.finite(x)

describe_bounds <- function(min, max) {
  if (is.finite(max)) {
    paste(" from", format_number(min), "to", format_number(max))
  } else if (is.finite(min)) {
    paste(" of at least", format_number(min))
  } else {
    ""
  }
}

are_numbers <- function(x, min, max, whole) {
  is.numeric(x) && all(is.finite(x)) && all(x >= min & x <= max) && (!whole || all(x == round(x)))
}

check_number <- function(x, min = -Inf, max = Inf, whole = FALSE, allow_null = FALSE,
                         arg = rlang::caller_arg(x)) {
  if (!(allow_null && is.null(x)) && !(length(x) == 1 && are_numbers(x, min, max, whole))) {
    abort("{.arg {arg}} must be one {if (whole) 'whole' else 'finite'} \\
           number{describe_bounds(min, max)}.")
  }
}

# `lengths` holds the lengths allowed; NULL allows any but zero.
check_numbers <- function(x, lengths = NULL, min = -Inf, max = Inf, whole = FALSE,
                          arg = rlang::caller_arg(x)) {
  if (length(x) == 0 || !are_numbers(x, min, max, whole)) {
    abort("{.arg {arg}} must hold {if (whole) 'whole' else 'finite'} \\
           numbers{describe_bounds(min, max)}.")
  }
  if (!is.null(lengths) && !length(x) %in% lengths) {
    abort("{.arg {arg}} must have length {.or {unique(lengths)}}, not {length(x)}.")
  }
}

check_flag <- function(x, allow_null = FALSE, arg = rlang::caller_arg(x)) {
  if (!(allow_null && is.null(x)) && !rlang::is_bool(x)) {
    abort("{.arg {arg}} must be {.code TRUE} or {.code FALSE}.")
  }
}

check_string <- function(x, allow_null = FALSE, arg = rlang::caller_arg(x)) {
  if (!(allow_null && is.null(x)) && !rlang::is_string(x)) {
    abort("{.arg {arg}} must be one string.")
  }
}

check_level <- function(x, arg = rlang::caller_arg(x)) {
  if (!is_number(x) || x <= 0 || x >= 1) {
    abort("{.arg {arg}} must be one number between 0 and 1.")
  }
}

check_weights <- function(weights, count) {
  check_numbers(weights, count, min = 0)
  if (all(weights == 0)) abort("{.arg weights} must not all be zero.")
}

# Without `choices`, they are the caller's default for this argument, as in match.arg().
check_choice <- function(x, choices = NULL, arg = rlang::caller_arg(x)) {
  if (is.null(choices)) {
    choices <- eval(formals(sys.function(sys.parent()))[[arg]])
    if (identical(x, choices)) {
      return(choices[1])
    }
  }
  if (!rlang::is_string(x, choices)) abort("{.arg {arg}} must be {.or {.val {choices}}}.")
  x
}

check_no_dots <- function(...) {
  if (...length() > 0) {
    unused <- rlang::names2(rlang::enexprs(...))
    unused[unused == ""] <- "..."
    abort("Unused argument{?s}: {.arg {unused}}.")
  }
}

check_memory <- function(bytes, arg) {
  limit <- getOption("graphmean.memory", 8e9)
  if (!is.numeric(limit) || !isTRUE(limit > 0)) {
    abort("The option {.arg graphmean.memory} must be one positive number of bytes.")
  }
  if (bytes > limit) {
    abort(c(
      "This needs about {format_number(bytes / 1e9)} GB of memory, and the limit is \\
       {format_number(limit / 1e9)} GB.",
      i = "Ask for less through {.or {.arg {arg}}}, or raise {.code options(graphmean.memory = )}."
    ), class = "graphmean_error_memory")
  }
}

# About what igraph objects of these sizes take, with the edge lists that they are made from.
graph_bytes <- function(vertices, edges) 3000 + 32 * vertices + 64 * edges

# Values with names are matched to the graphs' `names`, if those have any.
in_sample_order <- function(x, names, arg = rlang::caller_arg(x)) {
  if (is.null(names(x)) || is.null(names) || identical(names(x), names)) {
    return(x)
  }
  if (anyDuplicated(names) || length(x) != length(names) || !setequal(names(x), names)) {
    abort(c(
      "The names of {.arg {arg}} do not match those of the graphs one to one.",
      i = "Use {.fn unname} to take the values in the order of the graphs."
    ))
  }
  x[match(names, names(x))]
}

column_positions <- function(columns, names, count, arg, label) {
  known <- names %||% sprintf("V%d", seq_len(count))
  positions <- match(columns, if (is.character(columns)) known else seq_len(count))
  if (anyNA(positions)) {
    abort(c(
      "{label} has no column or attribute {.val {columns[is.na(positions)]}} for {.arg {arg}}.",
      i = if (length(names) > 0) "It has {.val {names}}."
    ))
  }
  positions
}
