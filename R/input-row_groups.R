# Which graph each row of an edge table is in: its `index` among the rows of the data frame `keys`.
# `bytes` is what one graph takes before it has any edge.
row_groups <- function(by, time, window, drop_empty, bytes) {
  windows <- if (!is.null(time)) time_windows(as_times(time[[1]]), window)
  ranks <- lapply(unname(by), sortable)
  parts <- c(ranks, if (!is.null(time)) list(windows$number))
  index <- data.table::frankv(parts, ties.method = "dense")
  first <- match(seq_len(max(index)), index)
  number <- windows$number[first]
  if (!is.null(window) && !drop_empty) {
    # Each run of windows has no holes, from its first to its last.
    run <- if (is.null(by)) 1 else data.table::rleidv(lapply(ranks, `[`, first))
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

# data.table misreads the 64-bit integers of current bit64, so their digits stand in for them.
sortable <- function(keys) {
  if (!inherits(keys, "integer64")) {
    return(keys)
  }
  text <- id_text(keys)
  match(text, sort_ids(unique(text)))
}
