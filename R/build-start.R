# The one place that decides what a graph is refined from.

# For each goal, the `kind` of start and, for an input graph, its index as `input`.
#
# "auto" takes the first that suits: the consensus, an input that already is the answer, the kernel,
# and the model. `gaps` holds those of the graphs built from these. With them, the result is the
# last resort, which has NA for a goal that needs none.
choose_starts <- function(spectra, goals, start, kernels, gaps = NULL) {
  each_goal <- function(f, type) vapply(seq_along(goals$vertices), f, type)
  has_inputs <- !is.null(spectra$graphs) && !is.null(goals$sample_weights)
  input <- rep(NA_integer_, length(goals$vertices))
  if (!is.null(gaps)) {
    # Whoever asks for a consensus or a model must never get an input in its place.
    if (has_inputs && start %in% c("auto", "kernel", "sample")) {
      input <- each_goal(function(i) nearer_input(spectra, goals, i, gaps[i]), 1L)
    }
    return(list(kind = ifelse(is.na(input), NA, "sample"), input = input))
  }
  if (start == "sample") input <- each_goal(function(i) typical_input(spectra, goals, i), 1L)
  if (start == "auto" && has_inputs && shares_edges(spectra, goals)) start <- "consensus"
  if (start != "auto") {
    return(list(kind = rep(start, length(input)), input = input))
  }
  if (has_inputs) input <- each_goal(function(i) exact_input(spectra, goals, i), 1L)
  from_kernel <- each_goal(function(i) {
    !goals$metric$weighted && (is.null(spectra$degrees) || is_block_like(kernels[[i]], goals, i))
  }, TRUE)
  list(
    kind = ifelse(!is.na(input), "sample", ifelse(from_kernel, "kernel", "model")), input = input
  )
}

check_start <- function(spectra, construction, start) {
  if (construction == "published") {
    check_unweighted(metric_of(spectra), "The published `construction`")
    if (!start %in% c("auto", "kernel")) {
      abort("The published {.arg construction} draws from a kernel, so {.arg start} cannot be \\
             {.val {start}}.")
    }
  }
  if (start == "kernel") check_unweighted(metric_of(spectra), "A kernel as the `start`")
  lacking <- switch(start,
    sample = ,
    consensus = if (is.null(spectra$graphs)) "graphs",
    model = if (is.null(spectra$degrees)) "degrees"
  )
  if (!is.null(lacking)) {
    abort(c(
      "{.arg start} cannot be {.val {start}}, because these spectra do not hold their {lacking}.",
      i = "Compute them from the graphs with {.code graph_spectra(keep = TRUE)}."
    ))
  }
}

# From each graph to target `i`. A graph of weight zero is infinitely far.
input_distances <- function(spectra, goals, i) {
  replace(distances_to(as.matrix(spectra), goals$targets[i, ]), goals$sample_weights(i) == 0, Inf)
}

exact_input <- function(spectra, goals, i) {
  alike <- which(spectra$vertices == goals$vertices[i] & abs(spectra$edges - goals$edges[i]) < 0.5)
  if (length(alike) == 0) {
    return(NA_integer_)
  }
  alike[input_distances(spectra, goals, i)[alike] <= solver_noise(goals$targets[i, ])][1]
}

# Refinement never moves away from the target, so this input ends nearer than `gap`.
nearer_input <- function(spectra, goals, i, gap) {
  target <- goals$targets[i, ]
  if (gap <= negligible_gap * norm2(target)) {
    return(NA_integer_)
  }
  distances <- input_distances(spectra, goals, i)
  nearest <- unname(which.min(distances))
  if (distances[nearest] < gap - solver_noise(target) / 10) nearest else NA_integer_
}

# The input graph that is nearest to goal `i` in spectrum, size and degrees together.
typical_input <- function(spectra, goals, i) {
  degrees <- goals$degrees[i, ]
  unname(which.min(
    input_distances(spectra, goals, i) / max(norm2(goals$aims[i, ]), solver_noise(0)) +
      abs(spectra$vertices / goals$vertices[i] - 1) +
      abs(spectra$edges - goals$edges[i]) / max(goals$edges[i], 1) +
      colMeans(abs(t(spectra$degrees) - degrees)) / max(mean(degrees), 1)
  ))
}
