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
    summaries$problems <- with_mixture_problems(summaries$problems, summaries$kinds, labels)
    spectra <- summarised_spectra(summaries, metric, graphs, keep)
    done <- is.na(summaries$problems)
    if (is.null(rank) && any(done)) rank <- semicircle_rank(spectra[done], max_rank)
    if (!is.null(rank) || !all(done)) break
    count <- min(2 * count - 2, max_rank + 4)
  }
  report_losses(summaries$losses[done, , drop = FALSE])
  spectra <- with_fewer_values(spectra, rank %||% min(count, max_rank), metric$lowest)
  if (!all(done)) abort_incomplete(spectra, summaries$problems)
  spectra
}

summarised_spectra <- function(summaries, metric, graphs, keep) {
  rownames(summaries$values) <- names(graphs)
  metric$weighted <- any(summaries$kinds[is.na(summaries$problems)], na.rm = TRUE)
  fields <- summaries[c("values", "vertices", "edges", "degrees", "traits")]
  new_graph_spectra(c(fields, if (keep) list(graphs = graphs)), metric)
}

# The summaries of each graph, as plain vectors and matrices. A graph that cannot be used leaves its
# error message in `problems`, so that it costs the others nothing. Those with one are skipped.
summarise_graphs <- function(graphs, labels, count, lowest,
                             problems = rep(NA_character_, length(graphs))) {
  titles <- numeric(length(graphs))
  keeps_weights <- logical(length(graphs))
  is_file <- are_files(graphs)
  most_vertices <- 0
  load <- function(i) {
    edges <- edges_of(graphs[[i]], labels[i])
    if (edges$vertices > most_vertices) {
      check_memory(solver_bytes(edges$vertices, max(count, lowest)), "rank")
      most_vertices <<- edges$vertices
    }
    titles[i] <<- edges$titles
    keeps_weights[i] <<- edges$keeps_weights
    edges
  }
  fetch <- function(i) {
    if (!is_file[i]) {
      load(i)
    } else if (is.na(problems[i])) {
      tryCatch(load(i), error = function(error) {
        problems[i] <<- as_problem(error, labels[i])
        NULL
      })
    }
  }
  control <- local_control("Spectra", length(graphs))
  found <- suspendInterrupts(cpp_spectra(fetch, length(graphs), count, lowest, control))
  faulty <- nzchar(found$faults)
  problems[faulty] <- fault_problems(found$faults[faulty], labels[faulty])
  c(found[c("values", "vertices", "edges", "degrees", "traits")], list(
    kinds = weight_kind(found$weighted == 1, found$edges, keeps_weights),
    losses = cbind(found$losses, titles), problems = problems
  ))
}

# The solver holds a few vectors more than are asked for, twice over and in two precisions.
solver_bytes <- function(vertices, count) 20 * vertices * pmin(count + 6, vertices)

abort_incomplete <- function(spectra, problems) {
  failed <- which(!is.na(problems))
  others <- failed[-1]
  kept <- length(spectra) - length(failed)
  abort_problem(
    problems[failed[1]],
    c(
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
