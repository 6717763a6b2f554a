# The one routine that turns goals into graphs. For each it gives the `graph`, its `spectrum` and
# `gap`, the `kernel`, and the `input` that it started from (or NA) with the share `changed`.
# `arg` names the argument that asks for these graphs.
build_graphs <- function(spectra, goals, construction = "refined", start = "auto",
                         tolerance = 1e-4, with_kernel = start != "sample", arg = "x") {
  check_start(spectra, construction, start)
  working <- (graph_bytes(goals$vertices, goals$edges) + 40 * rank_of(spectra) * goals$vertices)
  check_memory(sum(graph_bytes(goals$vertices, goals$edges)) + max(working), arg)
  kernels <- if (with_kernel) goal_kernels(spectra, goals, construction)
  all <- seq_along(goals$vertices)
  has_inputs <- construction == "refined" && !is.null(spectra$graphs)
  inputs <- if (has_inputs && start != "kernel") {
    vapply(all, function(i) most_typical_input(spectra, goals, i), 1L)
  }
  construct <- function(which, kernels, inputs) {
    construct_graphs(spectra, goals, which, kernels, inputs, construction, tolerance)
  }
  built <- construct(all, if (start != "sample") kernels, inputs)
  if (has_inputs) built <- no_worse_than_inputs(built, as.matrix(spectra), goals, construct)
  graphs <- as_igraphs(lapply(built, `[[`, "graph"))
  lapply(all, function(i) {
    built[[i]]$graph <- igraph::set_graph_attr(graphs[[i]], "gap", built[[i]]$gap)
    c(built[[i]], list(kernel = kernels[[i]]))
  })
}

check_start <- function(spectra, construction, start) {
  if (start != "sample") {
    return()
  }
  if (construction == "published") {
    abort("The published {.arg construction} draws from a kernel, so {.arg start} cannot be \\
           {.val sample}.")
  }
  if (is.null(spectra$graphs)) {
    abort(c(
      "{.arg start} cannot be {.val sample}, because these spectra do not hold their graphs.",
      i = "Compute them with {.code graph_spectra(keep = TRUE)}."
    ))
  }
}

# Builds goals `which`. `kernels` and `inputs` hold a start for each of them, or are NULL.
construct_graphs <- function(spectra, goals, which, kernels, inputs, construction, tolerance) {
  fetch <- function(j) {
    i <- which[j]
    list(
      target = goals$aims[i, ], edges = goals$edges[i], degrees = goals$degrees[i, ],
      tolerance = tolerance / scale_factor(metric_of(spectra), goals$vertices[i]),
      kernel = kernels[[j]], input = if (!is.null(inputs)) input_edges(spectra, inputs[j])
    )
  }
  built <- with_cause(
    cpp_construct(
      fetch, length(which), construction == "refined", spectra$scale == "vertices", draw_seed(),
      local_control("Building graphs", length(which))
    ),
    "A graph could not be built."
  )
  lapply(seq_along(built), function(j) {
    result <- built[[j]]
    list(
      graph = result$graph, spectrum = stats::setNames(result$spectrum, colnames(spectra$values)),
      gap = norm2(result$spectrum - goals$targets[which[j], ]),
      input = if (result$from_input) inputs[j] else NA_integer_, changed = result$changed
    )
  })
}

# Refinement never moves away from the target, so starting at the nearest input keeps the promise.
no_worse_than_inputs <- function(built, values, goals, construct) {
  nearest <- vapply(seq_along(built), function(i) {
    distances <- distances_to(values, goals$targets[i, ])
    if (min(distances) < built[[i]]$gap - solver_noise(values) / 10) which.min(distances) else NA
  }, 1L)
  beaten <- which(!is.na(nearest))
  if (length(beaten) > 0) built[beaten] <- construct(beaten, NULL, nearest[beaten])
  built
}

input_edges <- function(spectra, i) {
  graph <- spectra$graphs[[i]]
  delayedAssign("label", graph_labels(spectra$graphs)[i])
  edges <- edges_of(graph, label)
  if (inherits(graph, "graph_file")) {
    count <- nrow(cpp_merge_arcs(edges, numeric())$ends)
    if (edges$vertices != spectra$vertices[i] || count != spectra$edges[i]) {
      abort("{label} has changed since its spectrum was computed.")
    }
  }
  edges
}

built_graph_list <- function(built) new_graph_list(lapply(built, `[[`, "graph"))
