# The metric says which eigenvalues are compared, on what scale, and which targets are possible.

# `rank` counts the largest eigenvalues, or is NULL until it is chosen, and `lowest` the smallest.
new_metric <- function(rank = NULL, lowest = 0, scale = "none", weighted = FALSE) {
  list(rank = rank, lowest = as.integer(lowest), scale = scale, weighted = weighted)
}

# Version 0.1.0 saved no `lowest` and no `weighted`.
metric_of <- function(spectra) {
  lowest <- spectra$lowest %||% 0L
  new_metric(ncol(spectra$values) - lowest, lowest, spectra$scale, isTRUE(spectra$weighted))
}

rank_of <- function(spectra) metric_of(spectra)$rank

# The largest eigenvalues count up from 1, and the smallest down from -1.
eigenvalue_index <- function(metric) c(seq_len(metric$rank), -rev(seq_len(metric$lowest)))

eigenvalue_names <- function(metric) {
  index <- eigenvalue_index(metric)
  paste0(ifelse(index > 0, "lambda", "lowest"), abs(index))
}

describe_metric <- function(spectra) {
  metric <- metric_of(spectra)
  paste0(
    "at rank ", metric$rank, if (metric$lowest > 0) paste(" with the lowest", metric$lowest),
    if (metric$weighted) ", weighted", if (metric$scale == "vertices") ", per vertex"
  )
}

# What the eigenvalues of graphs with these vertex counts are divided by.
scale_factor <- function(metric, vertices) {
  if (metric$scale == "vertices") pmax(vertices, 1) else rep(1, length(vertices))
}

# Spectra that differ by less than this differ by the eigensolver's error alone.
solver_noise <- function(values) cpp_solver_noise(max(abs(values), 0))

# A graph with fewer vertices than eigenvalues counts as padded with isolated ones. It then needs
# less padding at a lower rank, so its zeros go first.
with_fewer_values <- function(spectra, rank, lowest = metric_of(spectra)$lowest) {
  old <- spectra$values
  metric <- utils::modifyList(metric_of(spectra), list(rank = rank, lowest = as.integer(lowest)))
  if (rank_of(spectra) == rank && ncol(old) == rank + lowest) {
    return(spectra)
  }
  ends <- function(size) c(seq_len(rank), size - rev(seq_len(lowest)) + 1)
  values <- old[, ends(ncol(old)), drop = FALSE]
  for (i in which(spectra$vertices < ncol(old))) {
    size <- max(spectra$vertices[i], rank + lowest)
    values[i, ] <- old[i, sort(order(-abs(old[i, ]))[seq_len(size)])][ends(size)]
  }
  new_graph_spectra(replace(graph_fields(spectra), "values", list(values)), metric)
}

checked_rank <- function(spectra) {
  largest <- max(spectra$vertices)
  if (ncol(spectra$values) > largest) {
    abort(c(
      "No graph has more than {largest} vert{?ex/ices}, too few for {ncol(spectra$values)} \\
       eigenvalue{?s}.",
      i = "Lower {.arg rank}{if (metric_of(spectra)$lowest > 0) ' or `lowest`' else ''}."
    ))
  }
  spectra
}

# The eigenvalues of an unweighted graph sum to zero, and their squares to twice the edges, which is
# at most n times the largest. Only the largest can exceed n / 2 in size (Hong 1988).
is_possible_target <- function(metric, target, vertices) {
  target <- target * scale_factor(metric, vertices)
  signs_fit <- target[1] >= 0 && sum(target[seq_len(metric$rank)]) >= -solver_noise(target)
  signs_fit && (metric$weighted || (target[1] <= vertices - 1 &&
    sum(target^2) <= vertices * target[1] && all(abs(target[-1]) <= vertices / 2)))
}

# No unweighted graph has a mean degree above its largest eigenvalue.
most_edges <- function(metric, largest_value, vertices) {
  degree <- if (metric$weighted) Inf else largest_value * scale_factor(metric, vertices)
  vertices * pmin(degree, vertices - 1) / 2
}

# The one metric of several sets of spectra. Graphs with no edges suit either kind.
common_metric <- function(parts) {
  metrics <- lapply(parts, metric_of)
  if (length(unique(lapply(metrics, `[`, c("rank", "lowest", "scale")))) > 1) {
    abort("Spectra combine only at one {.arg rank}, {.arg lowest} and {.arg scale}.")
  }
  weighted <- vapply(metrics, `[[`, TRUE, "weighted")
  has_edges <- vapply(parts, function(part) any(part$edges > 0), TRUE)
  if (any(weighted) && any(has_edges & !weighted)) {
    abort(c(
      "The spectra of weighted and of unweighted graphs cannot be compared.",
      i = "Drop the weights with {.code as_graphs(x, weighted = FALSE)}, or give them to all."
    ))
  }
  replace(metrics[[1]], "weighted", any(weighted))
}
