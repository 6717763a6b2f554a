# Which graph each row of an edge table is in: its `index` among the rows of the data frame `keys`.
# `bytes` is what one graph takes before it has any edge.
row_groups <- function(by, time, window, drop_empty, bytes) {
  windows <- if (!is.null(time)) time_windows(as_times(time[[1]]), window)
  parts <- c(unname(by), if (!is.null(time)) list(windows$number))
  index <- data.table::frankv(parts, ties.method = "dense")
  first <- match(seq_len(max(index)), index)
  number <- windows$number[first]
  if (!is.null(window) && !drop_empty) {
    # Each run of windows has no holes, from its first to its last.
    run <- if (is.null(by)) 1 else data.table::rleidv(rows_of(unname(by), first))
    same_run <- c(diff(rep_len(run, length(first))) == 0, FALSE)
    spans <- ifelse(same_run, c(diff(number), 1), 1)
    check_memory(sum(spans) * bytes, c("window", "drop_empty"))
    index <- (cumsum(spans) - spans + 1)[index]
    number <- rep(number, spans) + sequence(spans) - 1
    first <- rep(first, spans)
  }
  check_memory(length(first) * bytes, c("by", "window"))
  keys <- rows_of(by, first)
  if (!is.null(time)) keys[[names(time)]] <- windows$start(number)
  list(index = index, keys = list2DF(keys))
}

# Current bit64 ignores an index that reaches `[` through the dots of lapply().
rows_of <- function(columns, rows) lapply(columns, function(column) column[rows])
