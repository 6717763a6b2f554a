# Matches the vertices of a sample's graphs while the core pools their edges.

# The pool holds a tally for each goal and pair, so only this many goals share one.
goals_per_pool <- 16

# Gives the `sample` that cpp_construct() pools for goals `which`. Once it has, `members(j)` gives
# the shared numbers of the vertices of goal j, and `names(j)` their names, if they have any.
matched_sample <- function(spectra, goals, which) {
  sample_weights <- do.call(rbind, lapply(which, goals$sample_weights))
  used <- which(colSums(sample_weights != 0) > 0)
  sample_weights <- sample_weights[, used, drop = FALSE]
  by_name <- NA
  known <- character()
  members <- rep(list(integer()), length(which))
  fetch <- function(k) {
    graph <- input_edges(spectra, used[k])
    if (is.na(by_name) && graph$vertices > 0) by_name <<- !is.null(graph$names)
    check_matchable(graph, spectra, used, k, isTRUE(by_name))
    known <<- union(known, graph$names)
    ids <- if (isTRUE(by_name)) match(graph$names, known) else seq_len(graph$vertices)
    weighs <- sample_weights[, k] != 0
    members[weighs] <<- lapply(members[weighs], union, ids)
    list(graph = graph, ids = ids)
  }
  list(
    sample = list(fetch = fetch, sample_weights = sample_weights, weighted = goals$metric$weighted),
    members = function(j) checked_members(sort(members[[j]]), goals),
    names = function(j) if (isTRUE(by_name)) known[sort(members[[j]])]
  )
}

abort_unmatched <- function(reason, .envir = parent.frame()) {
  abort(
    c(reason, i = "A consensus as the {.arg start} matches vertices by name, or by position in \\
                   unnamed graphs of one size."),
    class = "graphmean_error_unmatched", .envir = .envir
  )
}

check_matchable <- function(graph, spectra, used, k, by_name) {
  delayedAssign("label", graph_labels(spectra$graphs, used[k]))
  if (by_name && !has_usable_names(graph)) {
    abort_unmatched("{label} does not give each vertex a name of its own.")
  }
  if (!by_name && (!is.null(graph$names) || graph$vertices != spectra$vertices[used[1]])) {
    abort_unmatched("{label} has names or a size that the graphs before it do not.")
  }
}

checked_members <- function(members, goals) {
  if (length(members) < ncol(goals$targets)) {
    abort_unmatched(
      "These graphs have {length(members)} vert{?ex/ices}, too few for the {.arg rank}."
    )
  }
  members
}
