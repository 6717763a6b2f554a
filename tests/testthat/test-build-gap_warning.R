test_that("the warning follows the gap's size beside the error and the target's length", {
  warning_for <- function(gap, error, edges = 300) {
    spectra <- as_graph_spectra(c(80, 60), 400, 300)
    goals <- new_goals(spectra, as.matrix(spectra), sample_features(spectra), error)
    built <- list(list(gap = gap, graph = igraph::sample_gnm(400, edges)))
    tryCatch(toString(warn_of_shortfalls(built, goals)), graphmean_warning_gap = conditionMessage)
  }
  expect_match(warning_for(2, 1), "standard error")
  expect_match(warning_for(6, 50), "5% of")
  expect_match(warning_for(2, 0), "1% of")
  expect_match(warning_for(0.01, 1, 500), "edge count of 500")
  expect_identical(
    c(warning_for(4, 50), warning_for(0.09, 0.001), warning_for(0.9, NA)), character(3)
  )
})

test_that("a wide gap says why", {
  graphs <- rep(list(igraph::make_empty_graph(2, directed = FALSE), igraph::make_full_graph(2)), 5)
  expect_warning(frechet_mean(graphs, 1), "few spectra", class = "graphmean_warning_gap")
})
