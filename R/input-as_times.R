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

# Brings the spellings of ISO 8601 to one, which strptime() then reads and checks.
parse_iso_times <- function(text) {
  pattern <- paste0(
    "^(\\d{4}[-/]\\d\\d?[-/]\\d\\d?)(?:[T ](\\d\\d?:\\d\\d)(:\\d\\d(?:\\.\\d+)?)?)?",
    " ?(?:Z|UTC|([-+](?:0\\d|1[0-4])):?([0-5]\\d)?)?$"
  )
  text[!has_match(text, pattern)] <- NA
  part <- function(i, absent) sub("^$", absent, replaced(text, pattern, paste0("\\", i)))
  dates <- chartr("/", "-", part(1, ""))
  if (!any(has_match(text, "[T ]\\d"))) {
    return(as.Date(dates, "%Y-%m-%d"))
  }
  stamps <- paste0(dates, " ", part(2, "00:00"), part(3, ":00"), part(4, "+00"), part(5, "00"))
  # %OS would take second 99 for second 0.
  stamps[has_match(stamps, " \\d+:\\d+:(?:6[1-9]|[7-9])")] <- NA
  as.POSIXct(stamps, tz = "UTC", format = "%Y-%m-%d %H:%M:%OS%z")
}
