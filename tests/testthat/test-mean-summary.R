test_that("the summary sets the graph's own measures beside those of the sample", {
  set.seed(1)
  graphs <- replicate(6, igraph::sample_grg(120, 0.12), simplify = FALSE)
  fit <- frechet_mean(graphs, 3)
  measures <- function(graph) {
    c(
      igraph::ecount(graph), igraph::transitivity(graph), max(igraph::components(graph)$csize),
      max(igraph::degree(graph))
    )
  }
  sample <- sapply(graphs, measures)
  table <- summary(fit)$likeness[c("edges", "clustering", "largest component", "degree, largest"), ]
  expect_close(
    as.matrix(table), cbind(measures(fit$graph), rowMeans(sample), t(apply(sample, 1, range))), 1e-9
  )
  expect_identical(
    rownames(summary(frechet_mean(noisy_spectra(4)))$likeness), c("vertices", "edges")
  )
})
