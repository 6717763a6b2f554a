# The property tests at length: Rscript tools/stress.R [graphs]
library(graphmean)
source("tests/testthat/helper-oracles.R")
source("tests/testthat/helper-graphs.R")

count <- as.integer(c(commandArgs(trailingOnly = TRUE), 20000)[1])

spectrum_error <- function(graph, rank) {
  expected <- dense_spectrum(graph, rank)
  max(abs(as.matrix(graph_spectra(graph, rank)) - expected)) / max(expected[1], 1)
}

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

report("Random spectra", sapply(seq_len(count), function(seed) {
  set.seed(seed)
  graph <- shuffled(random_graph(pick(20:250), pick(names(graph_families))))
  spectrum_error(graph, min(pick(1:15), igraph::vcount(graph)))
}))

set.seed(1)
report("Atlas means at every rank", unlist(Map(function(graph, size) {
  sapply(seq_len(size), function(rank) gap_error(c(list(graph), pick(atlas[sizes == size])), rank))
}, atlas, sizes)))

report("Random means", sapply(seq_len(count / 10), function(seed) {
  set.seed(seed)
  family <- pick(names(graph_families))
  graphs <- replicate(pick(1:5), random_graph(pick(20:120), family), simplify = FALSE)
  gap_error(graphs, min(pick(1:8), sapply(graphs, igraph::vcount)))
}))
