test_that("a consensus meets the target with the most frequent edges", {
  set.seed(1)
  probabilities <- pair_probabilities(100)
  graphs <- replicate(15, shuffled(draw_pairs(probabilities)), simplify = FALSE)
  fit <- frechet_mean(graphs, 4)
  frequency <- edge_frequencies(graphs)
  ends <- igraph::as_edgelist(fit$graph)
  own <- frequency[paste(pmin(ends[, 1], ends[, 2]), pmax(ends[, 1], ends[, 2]))]
  expect_identical(fit$start, "consensus")
  expect_setequal(igraph::V(fit$graph)$name, paste0("v", 1:100))
  expect_lt(distance(dense_spectrum(fit$graph, 4), colMeans(dense_spectra(graphs, 4))), 0.005)
  expect_equal(igraph::E(fit$graph)$frequency, unname(own))
  expect_equal(sum(own == 1), sum(frequency == 1))
  expect_gt(sum(own) / sum(sort(frequency, TRUE)[seq_along(own)]), 0.95)
  expect_output(print(fit), "100 named vertices.*consensus")
  expect_draws(plot(fit, "adjacency"))
})

test_that("vertices may be absent, or matched by position on request", {
  set.seed(2)
  probabilities <- pair_probabilities(60)
  graphs <- replicate(10, draw_pairs(probabilities), simplify = FALSE)
  partial <- lapply(graphs, function(graph) igraph::delete_vertices(graph, sample(60, 6)))
  graph <- frechet_median(partial, 2)$graph
  expect_setequal(igraph::V(graph)$name, paste0("v", 1:60))
  expect_true(all(edge_set(graph) %in% names(edge_frequencies(partial))))

  unnamed <- lapply(graphs, igraph::delete_vertex_attr, "name")
  graph <- frechet_mean(unnamed, 2, start = "consensus")$graph
  expect_false(igraph::is_named(graph))
  expect_true(all(edge_set(graph) %in% names(edge_frequencies(unnamed))))
  expect_error(frechet_mean(c(unnamed, partial), 2, start = "consensus"), "Graph 11")
  expect_error(frechet_mean(graph_spectra(graphs, 2, keep = FALSE), start = "consensus"), "graphs")
})

test_that("names count only when the edges agree, and when every graph has them", {
  set.seed(3)
  probabilities <- pair_probabilities(80)
  graphs <- replicate(40, draw_pairs(probabilities), simplify = FALSE)
  start <- function(graphs) frechet_mean(graphs, 2)$start
  expect_identical(start(lapply(graphs, function(graph) with_names(shuffled(graph)))), "model")
  hubs <- replicate(10, with_names(igraph::sample_pa(300, m = 4, directed = FALSE)), FALSE)
  expect_identical(start(hubs), "model")
  for (i in c(1, 18, 40)) {
    expect_identical(
      start(replace(graphs, i, list(igraph::delete_vertex_attr(graphs[[i]], "name")))), "model"
    )
  }
  expect_identical(edge_set(frechet_mean(graphs[1], 2)$graph), edge_set(graphs[[1]]))
})

test_that("predictions and cluster centres take the edges of their own graphs alone", {
  set.seed(4)
  group <- gl(2, 8)
  probabilities <- list(pair_probabilities(60), pair_probabilities(60)^3)
  graphs <- lapply(probabilities[group], draw_pairs)
  predicted <- predict(
    frechet_regression(graphs ~ group, rank = 2), data.frame(group = gl(2, 1, 18))
  )
  centres <- frechet_kmeans(graphs, 2, rank = 2)$centers
  for (k in 1:2) {
    frequency <- edge_frequencies(graphs[group == k])
    for (graph in list(predicted[[k]], predicted[[16 + k]], centres[[k]])) {
      expect_equal(sort(igraph::E(graph)$frequency), sort(unname(frequency[edge_set(graph)])))
    }
  }
})

test_that("the sample is overruled only to close a gap that matters, and that is said", {
  set.seed(5)
  # Each graph holds those before it, so that a denser one needs edges that none has.
  whole <- with_names(igraph::sample_gnm(60, 400))
  order <- sample(400)
  size <- 30:39 * 10
  fit <- frechet_regression(
    lapply(size, function(k) igraph::delete_edges(whole, order[-(1:k)])) ~ size, rank = 1
  )
  expect_message(graph <- predict(fit, data.frame(size = 450))[[1]], "edges that no graph has")
  expect_lt(graph$gap, 0.15)
  expect_true(any(igraph::E(graph)$frequency == 0))
  expect_no_message(predict(fit, data.frame(size = 355)))
})
