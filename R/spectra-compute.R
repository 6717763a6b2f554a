# Spectra under a metric. If its rank is NULL, the paper's rule chooses it.
compute_spectra <- function(graphs, labels, metric, keep = TRUE, max_rank = 30) {
  rank <- metric$rank
  if (isTRUE(rank + metric$lowest > max_rank_limit)) {
    abort("{.arg rank}{if (metric$lowest > 0) ' plus `lowest`' else ''} must be at most \\
           {max_rank_limit}.")
  }
  # The rule reads four eigenvalues past the rank, and those in the bulk are costly.
  count <- rank %||% min(10, max_rank + 4)
  repeat {
    summaries <- summarise_anywhere(graphs, labels, count, metric$lowest)
    spectra <- summarised_spectra(summaries, metric, graphs, keep)
    done <- is.na(summaries$problems)
    if (is.null(rank) && any(done)) rank <- semicircle_rank(spectra[done], max_rank)
    if (!is.null(rank) || !all(done)) break
    count <- min(2 * count - 2, max_rank + 4)
  }
  report_dropped(summaries$dropped[done, , drop = FALSE])
  spectra <- with_fewer_values(spectra, rank %||% min(count, max_rank), metric$lowest)
  if (!all(done)) abort_incomplete(spectra, summaries$problems)
  spectra
}

summarised_spectra <- function(summaries, metric, graphs, keep) {
  rownames(summaries$values) <- names(graphs)
  new_graph_spectra(
    c(summaries[c("values", "vertices", "edges", "degrees", "traits")], if (keep) list(graphs = graphs)),
    metric
  )
}

# The summaries of each graph, as plain vectors and matrices. A file that cannot be used leaves its
# error message in `problems`, so that it costs the others nothing.
summarise_graphs <- function(graphs, labels, count, lowest) {
  problems <- rep(NA_character_, length(graphs))
  dropped <- matrix(0, length(graphs), 3)
  collect <- new_collector()
  last_edges <- 0
  load <- function(i) {
    collect(last_edges, length(graphs) - i + 1)
    edges <- edges_of(graphs[[i]], labels[i])
    check_memory(24 * edges$vertices * min(count + lowest, edges$vertices), "rank")
    last_edges <<- nrow(edges$ends)
    dropped[i, ] <<- edges$dropped
    edges
  }
  fetch <- function(i) {
    if (!inherits(graphs[[i]], "graph_file")) {
      return(load(i))
    }
    tryCatch(load(i), graphmean_error = function(error) {
      problems[i] <<- paste(c(error$message, error$body), collapse = "\n")
      NULL
    })
  }
  control <- local_control("Spectra", length(graphs))
  found <- cpp_spectra(fetch, length(graphs), count, lowest, control)
  unsolved <- is.na(problems) & is.na(found$values[, 1])
  problems[unsolved] <- paste(labels[unsolved], "has eigenvalues that the solver cannot separate.")
  dropped[, 1:2] <- dropped[, 1:2] + c(found$loops, found$repeats)
  c(
    found[c("values", "vertices", "edges", "degrees", "traits")],
    list(dropped = dropped, problems = problems)
  )
}

abort_incomplete <- function(spectra, problems) {
  failed <- which(!is.na(problems))
  others <- failed[-1]
  kept <- length(spectra) - length(failed)
  lines <- strsplit(problems[failed[1]], "\n", fixed = TRUE)[[1]]
  first <- sprintf("{lines[%d]}", seq_along(lines))
  abort(
    c(
      first[1], rlang::set_names(first[-1], "i"),
      x = if (length(others) > 0) "{length(others)} more graph{?s} failed: {.val {others}}.",
      i = if (kept > 0) {
        "This error's {.field spectra} holds the other {kept}; see \\
         {.help graphmean::graph_files}."
      }
    ),
    class = "graphmean_error_incomplete",
    spectra = spectra[-failed], failed = failed, problems = problems[failed]
  )
}
