# The one routine that turns goals into graphs. For each it gives the `graph`, its `spectrum` and
# `gap`, its `start` and the share of that `changed`, the index of any `input` used, and a
# consensus's `departures` from the sample. `arg` names the argument that asks for these graphs.
build_graphs <- function(spectra, goals, construction = "refined", start = "auto", arg = "x",
                         kernels = goal_kernels(goals, construction)) {
  check_start(spectra, construction, start)
  check_memory(building_bytes(goals), arg)
  if (construction == "published") {
    start <- "published"
    goals$tolerances[] <- Inf
  }
  build <- function(gaps = NULL) {
    construct_graphs(spectra, goals, choose_starts(spectra, goals, start, kernels, gaps), kernels)
  }
  built <- tryCatch(build(), graphmean_error_unmatched = function(error) {
    if (start != "auto") stop(error)
    NULL
  })
  # The graphs that were compared had names, but some other one has none.
  if (is.null(built)) {
    spectra$graphs <- NULL
    built <- build()
  }
  better <- build(vapply(built, `[[`, 0, "gap"))
  built[lengths(better) > 0] <- better[lengths(better) > 0]
  built
}

# The squares of an unweighted graph's eigenvalues sum to twice its edges, whatever the goal says.
building_bytes <- function(goals) {
  squares <- rowSums((goals$aims * scale_factor(goals$metric, goals$vertices))^2)
  needed <- if (goals$metric$weighted) 0 else pmin(squares, goals$vertices^2) / 2
  each <- graph_bytes(goals$vertices, pmax(goals$edges, needed))
  sum(each) + max(each + 2 * solver_bytes(goals$vertices, ncol(goals$targets)))
}

# NULL for a goal with no start.
construct_graphs <- function(spectra, goals, starts, kernels) {
  built <- vector("list", length(starts$kind))
  wanted <- which(!is.na(starts$kind))
  pooled <- "consensus" %in% starts$kind
  size <- if (pooled) max(goals_per_pool, thread_count()) else Inf
  for (which in split(wanted, (seq_along(wanted) - 1) %/% size)) {
    matched <- if (pooled) matched_sample(spectra, goals, which)
    fetch <- function(j) {
      i <- which[j]
      start <- switch(starts$kind[i],
        consensus = list(members = matched$members(j)),
        sample = list(graph = input_edges(spectra, starts$input[i])),
        model = list(),
        list(kernel = kernels[[i]])
      )
      vertices <- start_vertices(start, goals, i)
      list(goal = core_goal(goals, i, vertices), start = c(start, kind = starts$kind[i]))
    }
    if (any(starts$kind[which] %in% c("kernel", "published"))) force(kernels)
    control <- local_control("Building graphs", length(which))
    results <- with_cause(
      suspendInterrupts(cpp_construct(fetch, length(which), matched$sample, draw_seed(), control)),
      "A graph could not be built."
    )
    graphs <- as_igraphs(lapply(results, `[[`, "graph"))
    built[which] <- lapply(seq_along(which), function(j) {
      graph <- graphs[[j]]
      if (pooled) graph <- with_consensus(graph, matched$names(j), results[[j]])
      new_built(graph, results[[j]], goals, starts, which[j])
    })
  }
  built
}

# An input that is smaller than the goal gains isolated vertices, unless that would change its
# spectrum, as it does on the scale of the vertices.
start_vertices <- function(start, goals, i) {
  if (!is.null(start$members)) {
    return(length(start$members))
  }
  keeps_size <- !is.null(start$graph) && goals$metric$scale == "vertices"
  max(start$graph$vertices, if (keeps_size) ncol(goals$targets) else goals$vertices[i])
}

with_consensus <- function(graph, names, result) {
  if (!is.null(names)) graph <- igraph::set_vertex_attr(graph, "name", value = names)
  igraph::set_edge_attr(graph, "frequency", value = result$frequencies)
}

new_built <- function(graph, result, goals, starts, i) {
  spectrum <- result$spectrum / scale_factor(goals$metric, result$graph$vertices)
  gap <- norm2(spectrum - goals$targets[i, ])
  list(
    graph = igraph::set_graph_attr(graph, "gap", gap),
    spectrum = stats::setNames(spectrum, eigenvalue_names(goals$metric)), gap = gap,
    start = sub("published", "kernel", starts$kind[i]), input = starts$input[i],
    changed = result$changed, departures = unlist(result[c("invented", "dropped")])
  )
}

input_edges <- function(spectra, i) {
  delayedAssign("label", graph_labels(spectra$graphs, i))
  edges <- simple_edges(spectra$graphs[[i]], label)
  if (edges$vertices != spectra$vertices[i] || nrow(edges$ends) != spectra$edges[i]) {
    abort("{label} has changed since its spectrum was computed.")
  }
  edges
}

edge_weights <- function(edges) edges$weights %||% rep(1, nrow(edges$ends))

# The graphs of several goals, with one warning for all that fall short.
built_graph_list <- function(spectra, goals, construction, start, arg, ...) {
  built <- build_graphs(spectra, goals, construction, start, arg)
  warn_of_shortfalls(built, goals, construction, ...)
  overruled <- sum(vapply(built, function(one) sum(one$departures) > 0, TRUE))
  if (overruled > 0) {
    inform("To come within its standard error, the consensus of {overruled} target{?s} has edges \\
            that no graph has, or lacks some that all have.")
  }
  new_graph_list(lapply(built, `[[`, "graph"))
}
