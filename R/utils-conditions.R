# Messages are cli templates. Users' text enters them only as a value, so it is never read as
# markup.

abort <- function(message, class = NULL, ..., .envir = parent.frame()) {
  class <- c(class, "graphmean_error")
  cli::cli_abort(continued(message), class = class, ..., call = user_frame(), .envir = .envir)
}

warn <- function(message, class = NULL) {
  cli::cli_warn(message, class = c(class, "graphmean_warning"), .envir = parent.frame())
}

inform <- function(message) {
  cli::cli_inform(message, class = "graphmean_message", .envir = parent.frame())
}

# The outermost frame of this package is the function that the user called.
user_frame <- function() {
  for (i in seq_len(sys.nframe())) {
    if (identical(environment(sys.function(i)), environment(user_frame))) {
      return(sys.frame(i))
    }
  }
}

# Rewords another package's error, so that it names the argument or the graph at fault.
with_cause <- function(expr, message, .envir = parent.frame()) {
  withCallingHandlers(expr, error = function(error) {
    if (inherits(error, "graphmean_error")) {
      return()
    }
    scope <- rlang::env(.envir, cause = conditionMessage(error))
    abort(c(message[1], x = "{cause}", message[-1]), .envir = scope)
  })
}

# A backslash continues a template on the next line.
continued <- function(templates) {
  templates[] <- gsub("\\\\\n *", "", templates)
  templates
}

# Prints one line for each template.
say <- function(..., .envir = parent.frame()) {
  writeLines(vapply(continued(c(...)), cli::format_inline, "", .envir = .envir))
}

format_number <- function(x, digits = 3) {
  vapply(x, format, "", digits = digits, big.mark = ",", scientific = 3)
}

format_percent <- function(x) paste0(format_number(100 * x, 2), "%")

format_range <- function(x) paste(format_number(unique(range(x))), collapse = " to ")
