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
  .POSIXct(
    86400 * as.numeric(dates) + 3600 * number(2) + 60 * number(3) + number(4) - offset, "UTC"
  )
}
