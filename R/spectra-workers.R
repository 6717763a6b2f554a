# Under a future::plan(), workers read the files and only their summaries travel back. Graphs in
# memory stay here, since sending one costs more than solving it.
summarise_anywhere <- function(graphs, labels, count, lowest) {
  distributed <- isNamespaceLoaded("future") && !inherits(future::plan(), "sequential") &&
    all(are_files(graphs))
  if (!distributed) {
    return(summarise_graphs(graphs, labels, count, lowest))
  }
  # Several batches per worker even out the load, and a worker that dies loses little.
  size <- max(1, min(50, ceiling(length(graphs) / (4 * future::nbrOfWorkers()))))
  batches <- unname(split(seq_along(graphs), ceiling(seq_along(graphs) / size)))
  control <- local_control("Spectra", length(graphs))
  futures <- lapply(batches, function(batch) {
    control$report(batch[1] - 1)
    try_on_worker(start_batch(list(graphs[batch], labels[batch], count, lowest)))
  })
  summaries <- Map(function(future, batch) {
    result <- if (inherits(future, "error")) future else try_on_worker(future::value(future))
    if (!inherits(result, "error")) {
      return(result)
    }
    problems <- paste(labels[batch], "was lost with its worker:", conditionMessage(result))
    summarise_graphs(graphs[batch], labels[batch], count, lowest, problems)
  }, futures, batches)
  lapply(stats::setNames(nm = names(summaries[[1]])), function(field) {
    pieces <- lapply(summaries, `[[`, field)
    do.call(if (is.matrix(pieces[[1]])) rbind else c, pieces)
  })
}

try_on_worker <- function(expr) tryCatch(expr, error = identity)

start_batch <- function(arguments) {
  future::future(
    quote(do.call(asNamespace("graphmean")$summarise_on_worker, c(arguments, memory))),
    substitute = FALSE, envir = baseenv(),
    globals = list(arguments = arguments, memory = getOption("graphmean.memory"))
  )
}

# One thread each, since the plan has already shared out the cores.
summarise_on_worker <- function(graphs, labels, count, lowest, memory = NULL) {
  withr::local_options(graphmean.threads = 1, graphmean.memory = memory)
  summarise_graphs(graphs, labels, count, lowest)
}
