# The property tests at length: Rscript tools/stress.R [graphs]
library(graphmean)
source("tests/testthat/helper-oracles.R")
source("tests/testthat/helper-graphs.R")

count <- as.integer(c(commandArgs(trailingOnly = TRUE), 20000)[1])

# Infinite unless the mean is simple and no farther from the target than the best input.
gap_error <- function(graphs, rank) {
  spectra <- dense_spectra(graphs, rank)
  target <- colMeans(spectra)
  fit <- quietly(frechet_mean(graphs, rank))
  gap <- distance(dense_spectrum(fit$graph, rank), target)
  sound <- igraph::is_simple(fit$graph) && gap <= min(apply(spectra, 1, distance, target)) + 1e-7
  if (sound) abs(gap - fit$gap) / max(target[1], 1) else Inf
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
report("Atlas means at every rank", unlist(Map(function(graph, size) {
  sapply(seq_len(size), function(rank) gap_error(c(list(graph), pick(atlas[sizes == size])), rank))
}, atlas, sizes)))

report("Random means", seeded(count / 10, function() {
  family <- pick(names(graph_families))
  graphs <- replicate(pick(1:5), random_graph(pick(20:120), family), simplify = FALSE)
  gap_error(graphs, min(pick(1:8), sapply(graphs, igraph::vcount)))
}))
