# Which graph each row of an edge table is in: its `index` among the rows of the data frame `keys`.
# `bytes` is what one graph takes before it has any edge.
row_groups <- function(by, time, window, drop_empty, bytes) {
  windows <- if (!is.null(time)) time_windows(as_times(time[[1]]), window)
  parts <- c(by, if (!is.null(time)) list(windows$number))
  index <- data.table::frankv(unname(parts), ties.method = "dense")
  first <- match(seq_len(max(index)), index)
  number <- windows$number[first]
  if (!is.null(window) && !drop_empty) {
    # Each run of windows has no holes, from its first to its last.
    run <- if (is.null(by)) 1 else data.table::rleidv(lapply(unname(by), `[`, first))
    same_run <- c(diff(rep_len(run, length(first))) == 0, FALSE)
    spans <- ifelse(same_run, c(diff(number), 1), 1)
    check_memory(sum(spans) * bytes, c("window", "drop_empty"))
    index <- (cumsum(spans) - spans + 1)[index]
    number <- rep(number, spans) + sequence(spans) - 1
    first <- rep(first, spans)
  }
  check_memory(length(first) * bytes, c("by", "window"))
  keys <- lapply(by, `[`, first)
  if (!is.null(time)) keys[[names(time)]] <- windows$start(number)
  list(index = index, keys = list2DF(keys))
}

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
  check_choice(window, c(if (!inherits(times, "Date")) "hour", "day", "week", "month", "quarter", "year"))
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

as_times <- function(times) {
  if (is.character(times) || is.factor(times)) times <- parse_times(as.character(times))
  if (inherits(times, "POSIXlt")) times <- as.POSIXct(times)
  if (inherits(times, "Date")) times <- .Date(as.numeric(times))
  if (is.numeric(times)) times <- as.numeric(times)
  if (!inherits(times, c("numeric", "Date", "POSIXct")) || !all(is.finite(times))) {
    abort("{.arg time} must be a column of finite numbers, dates or date-times.")
  }
  times
}

parse_times <- function(text) {
  distinct <- unique(text)
  times <- if (is_numeral(distinct[1])) as_numbers(distinct) else parse_iso_times(distinct)
  if (anyNA(times)) {
    abort(c(
      "{.arg time} holds {.val {distinct[is.na(times)][1]}}, which is not a number or an ISO date \\
       like the rest.",
      i = "Convert the column with {.fn as.Date} or {.fn as.POSIXct}, giving its format."
    ))
  }
  times[data.table::chmatch(text, distinct)]
}

parse_iso_times <- function(text) {
  pattern <- paste0(
    "^(\\d{4}[-/]\\d\\d?[-/]\\d\\d?)(?:[T ](\\d\\d?):(\\d\\d)(?::(\\d\\d(?:\\.\\d+)?))?)?",
    " ?(?:Z|UTC|([-+])(\\d\\d):?(\\d\\d)?)?$"
  )
  text[!grepl(pattern, text, perl = TRUE)] <- NA
  part <- function(i) sub(pattern, paste0("\\", i), text, perl = TRUE)
  number <- function(i) as.numeric(paste0("0", replace(part(i), is.na(text), "")))
  dates <- as.Date(chartr("/", "-", part(1)), "%Y-%m-%d")
  if (!any(nzchar(part(2)) & !is.na(text))) {
    return(dates)
  }
  offset <- ifelse(part(5) == "-", -1, 1) * (3600 * number(6) + 60 * number(7))
  .POSIXct(86400 * as.numeric(dates) + 3600 * number(2) + 60 * number(3) + number(4) - offset, "UTC")
}
