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
  arguments <- lapply(batches, function(batch) list(graphs[batch], labels[batch], count, lowest))
  control <- local_control("Spectra", length(graphs))
  results <- run_batches(arguments, readers_needs(graphs), function(done) {
    control$report(min(done * size, length(graphs)))
  })
  summaries <- Map(function(result, arguments) {
    if (!inherits(result, "error")) {
      return(result)
    }
    problems <- paste(arguments[[2]], "was lost with its worker:", conditionMessage(result))
    do.call(summarise_graphs, c(arguments, list(problems)))
  }, results, arguments)
  lapply(stats::setNames(nm = names(summaries[[1]])), function(field) {
    pieces <- lapply(summaries, `[[`, field)
    do.call(if (is.matrix(pieces[[1]])) rbind else c, pieces)
  })
}

# The summaries of each batch, or the error with which it was lost. A batch starts only when a
# worker is free: if future had to wait for one, it would take a dead worker for a free one.
run_batches <- function(arguments, needs, report) {
  results <- vector("list", length(arguments))
  running <- integer()
  started <- deaths <- 0
  while (started < length(arguments) || length(running) > 0) {
    if (started < length(arguments) && (length(running) == 0 || future::nbrOfFreeWorkers() > 0)) {
      i <- started <- started + 1
      results[[i]] <- try_on_worker(start_batch(arguments[[i]], needs))
      if (!inherits(results[[i]], "error")) {
        running <- c(running, i)
      } else if (deaths < future::nbrOfWorkers()) {
        # A worker that died while idle blocks the way to the others, through no fault of the files.
        results[[i]] <- do.call(summarise_graphs, arguments[[i]])
      }
      next
    }
    Sys.sleep(0.002)
    for (i in running) {
      future <- results[[i]]
      result <- try_on_worker(if (future::resolved(future, timeout = 0)) future::value(future))
      if (is.null(result)) next
      results[[i]] <- result
      running <- setdiff(running, i)
      deaths <- deaths + inherits(result, "error")
    }
    report(started - length(running))
  }
  results
}

try_on_worker <- function(expr) tryCatch(expr, error = identity)

# The global variables and attached packages that the files' `reader` functions use.
readers_needs <- function(files) {
  readers <- Filter(is.function, unique(lapply(files, `[[`, "reader")))
  found <- lapply(readers, function(reader) {
    future::getGlobalsAndPackages(quote(reader), envir = environment())
  })
  list(
    globals = do.call(c, lapply(found, function(one) unclass(one$globals)[-1])),
    packages = unlist(lapply(found, `[[`, "packages"))
  )
}

start_batch <- function(arguments, needs) {
  future::future(
    quote(do.call(asNamespace("graphmean")$summarise_on_worker, .graphmean_arguments)),
    substitute = FALSE, envir = baseenv(), packages = needs$packages,
    globals = c(
      list(.graphmean_arguments = c(arguments, getOption("graphmean.memory"))), needs$globals
    )
  )
}

# One thread each, since the plan has already shared out the cores.
summarise_on_worker <- function(graphs, labels, count, lowest, memory = NULL) {
  withr::local_options(graphmean.threads = 1, graphmean.memory = memory)
  summarise_graphs(graphs, labels, count, lowest)
}
