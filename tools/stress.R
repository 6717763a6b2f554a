# The property tests at length: Rscript tools/stress.R [graphs]
library(graphmean)
for (helper in Sys.glob("tests/testthat/helper-*.R")) source(helper)

count <- as.integer(c(commandArgs(trailingOnly = TRUE), 20000)[1])

# Infinite unless the mean is simple, with a gap within the best input's or 0.1% of the target.
gap_error <- function(graphs, rank, lowest = 0) {
  true_spectrum <- function(graph) extreme_values(weight_matrix(graph), rank, lowest)
  spectra <- do.call(rbind, lapply(graphs, true_spectrum))
  target <- colMeans(spectra)
  size <- if (any(spectra != 0)) max(abs(spectra)) else 1
  fit <- quietly(frechet_mean(graph_spectra(graphs, rank, lowest = lowest)))
  gap <- distance(true_spectrum(fit$graph), target)
  bound <- max(min(apply(spectra, 1, distance, target)), 1e-3 * distance(target, 0)) + 1e-7 * size
  if (igraph::is_simple(fit$graph) && gap <= bound) abs(gap - fit$gap) / size else Inf
}

report <- function(what, errors) {
  cat(sprintf("%s: %d cases, worst relative error %.2g\n", what, length(errors), max(errors)))
  if (max(errors) > 1e-8) stop("Failed cases: ", toString(which(errors > 1e-8)))
}

atlas <- lapply(1:1252, igraph::graph_from_atlas)
sizes <- sapply(atlas, igraph::vcount)
report("Atlas spectra at every rank", unlist(Map(function(graph, size) {
  sapply(seq_len(size), spectrum_error, graph = graph)
}, atlas, sizes)))

seeded <- function(count, case) {
  sapply(seq_len(count), function(seed) {
    set.seed(seed)
    case()
  })
}

report("Random spectra", seeded(count, function() random_spectrum_error(pick(20:250))))

report("Weighted spectra", seeded(count, function() {
  random_spectrum_error(pick(20:250), weights = pick(names(weight_families)))
}))

report("Long thread-like graphs", seeded(count / 100, function() {
  random_spectrum_error(pick(300:600), pick(c("dumbbell", "broom", "tree_like", "ring", "cliques")))
}))

# Each numbering is a fresh start for the solver. Nine cliques just overfill its block.
for (cliques in c(7, 9)) {
  graph <- ring_of_cliques(cliques, 7)
  adjacency <- as.matrix(graph[])
  errors <- seeded(count / 100, function() {
    orders <- replicate(500, sample.int(nrow(adjacency)), simplify = FALSE)
    spectra <- graph_spectra(lapply(orders, function(order) adjacency[order, order]), 3)
    apply(abs(t(as.matrix(spectra)) - dense_spectrum(graph, 3)), 2, max) / 7
  })
  report(paste("Numberings of a ring of", cliques, "cliques"), errors)
}

set.seed(1)
report("Atlas means", unlist(Map(function(graph, size) {
  gap_error(c(list(graph), pick(atlas[sizes == size])), pick(seq_len(size)))
}, atlas, sizes)))

random_mean_error <- function(prepare = identity) {
  family <- pick(names(graph_families))
  graphs <- replicate(pick(1:5), prepare(random_graph(pick(20:120), family)), simplify = FALSE)
  least <- min(sapply(graphs, igraph::vcount))
  rank <- min(pick(1:8), least)
  gap_error(graphs, rank, min(pick(c(0, 0, 1, 2)), least - rank))
}

report("Random means", seeded(count / 20, random_mean_error))
report("Means on shared vertices", seeded(count / 20, function() random_mean_error(with_names)))
report("Weighted means", seeded(count / 20, function() {
  weights <- pick(names(weight_families))
  random_mean_error(function(graph) with_weights(graph, weights))
}))
