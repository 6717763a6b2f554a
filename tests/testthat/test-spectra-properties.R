# tools/stress.R runs the same families at length.

test_that("spectra equal eigen() on every family, however the vertices are numbered", {
  set.seed(1)
  for (family in rep(names(graph_families), 10)) {
    expect_lte(random_spectrum_error(pick(20:200), family), 1e-8, label = family)
  }
})

test_that("and with weights of any sign, spread and unit", {
  set.seed(3)
  for (weights in names(weight_families)) {
    for (family in names(graph_families)) {
      error <- random_spectrum_error(pick(20:200), family, weights)
      expect_lte(error, 1e-8, label = paste(family, weights))
    }
  }
})

test_that("every mean is simple, reports its true gap, and beats every input", {
  set.seed(2)
  for (family in names(graph_families)) {
    graphs <- replicate(pick(2:5), random_graph(pick(20:60), family), simplify = FALSE)
    rank <- min(pick(1:5), sapply(graphs, igraph::vcount))
    spectra <- dense_spectra(graphs, rank)
    best_input <- min(apply(spectra, 1, distance, colMeans(spectra)))
    for (start in c("auto", "kernel")) {
      fit <- quietly(frechet_mean(lapply(rev(graphs), shuffled), rank, start = start))
      expect_built(fit$graph, colMeans(spectra), best_input + 1e-7)
    }
  }
})
