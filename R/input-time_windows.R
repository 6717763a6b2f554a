# The `number` of each time's window, and a function that gives the `start` of a window.
time_windows <- function(times, window) {
  if (is.character(window)) {
    return(calendar_windows(times, window))
  }
  like_times <- function(x) structure(x, class = oldClass(times), tzone = attr(times, "tzone"))
  if (is.null(window)) {
    return(list(number = as.numeric(times), start = like_times))
  }
  if (!is_number(window) || window <= 0) {
    abort("{.arg window} must be one positive number, or a unit such as {.val day}.")
  }
  # 0.3 / 0.1 falls just short of 3.
  quotient <- as.numeric(times) / window
  number <- floor(quotient + 4 * .Machine$double.eps * abs(quotient))
  if (max(abs(number)) > 1e14) abort("{.arg window} is too small for these times.")
  list(number = number, start = function(number) like_times(number * window))
}

calendar_windows <- function(times, window) {
  check_choice(
    window, c(if (!inherits(times, "Date")) "hour", "day", "week", "month", "quarter", "year")
  )
  if (!inherits(times, c("Date", "POSIXct"))) {
    abort("{.arg window} must be a number, since {.arg time} holds numbers and not dates.")
  }
  span <- range(times)
  check_memory(diff(as.numeric(as.POSIXct(span))) / if (window == "hour") 36 else 864, "window")
  starts <- if (window == "hour") {
    seq(as.POSIXct(trunc(span[1], "hours")), span[2], by = "hour")
  } else {
    days <- as.Date(format(span, "%Y-%m-%d"))
    seq(as.Date(cut(days[1], window)), days[2], by = window)
  }
  edges <- if (inherits(starts, class(times)[1]) || inherits(times, "Date")) {
    starts
  } else {
    midnights(starts, attr(times, "tzone")[1] %||% "")
  }
  if (inherits(times, "POSIXct")) starts <- edges
  list(number = findInterval(as.numeric(times), as.numeric(edges)), start = function(i) starts[i])
}

# Where clocks skip midnight, the day starts at one.
midnights <- function(days, zone) {
  starts <- as.POSIXct(format(days), tz = zone, format = "%Y-%m-%d")
  skipped <- is.na(starts) | format(starts, "%Y-%m-%d") != format(days)
  starts[skipped] <- as.POSIXct(paste(days[skipped], "01"), tz = zone, format = "%Y-%m-%d %H")
  starts
}
