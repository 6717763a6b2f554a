test_that("every form in memory gives the same graph", {
  set.seed(1)
  graph <- igraph::sample_gnp(20, 0.3)
  sparse <- igraph::as_adjacency_matrix(graph)
  dense <- as.matrix(sparse)
  noise <- matrix(runif(400, -1e-15, 1e-15), 20)
  classes <- c("nMatrix", "lMatrix", "TsparseMatrix", "RsparseMatrix", "denseMatrix")
  forms <- c(lapply(classes, methods::as, object = sparse), list(
    graph, sparse, dense, dense > 0, dense + diag(20), dense + noise, `diag<-`(dense, NA),
    Matrix::forceSymmetric(sparse), Matrix::forceSymmetric(sparse, "L"),
    igraph::graph_from_adjacency_matrix(dense, mode = "directed"),
    igraph::set_edge_attr(graph, "weight", value = 1),
    igraph::add_edges(graph, c(1, 1, igraph::as_edgelist(graph)[1, ]))
  ))
  for (converted in suppressMessages(as_graphs(forms))) {
    expect_identical(edge_set(converted), edge_set(graph))
    expect_false(igraph::is_directed(converted) || igraph::is_weighted(converted))
  }
  spectra <- suppressMessages(as.matrix(graph_spectra(forms, 2)))
  expect_close(t(spectra), rep(dense_spectrum(graph, 2), length(forms)), 1e-9)
})

test_that("network and tidygraph objects keep their names and weights", {
  skip_if_not_installed("network")
  skip_if_not_installed("tidygraph")
  weights <- matrix(c(0, 5, 1, 5, 0, 0, 1, 0, 0), 3, dimnames = list(letters[1:3], letters[1:3]))
  net <- network::network(weights, directed = FALSE, ignore.eval = FALSE, names.eval = "weight")
  tidy <- tidygraph::as_tbl_graph(igraph::graph_from_adjacency_matrix(weights, weighted = TRUE))
  expect_identical(lapply(as_graphs(list(net, tidy), threshold = 2), edge_set), list("a b", "a b"))
  expect_error(as_graphs(net), "edge weights")
  empty <- as_graphs(network::network.initialize(4, directed = FALSE))[[1]]
  expect_equal(c(igraph::vcount(empty), igraph::ecount(empty)), c(4, 0))
})

test_that("arrays and matrices keep the names of graphs and vertices", {
  slices <- array(c(0, 1, 0, 1, 0, 0, 0, 0, 0), c(3, 3, 2), list(letters[1:3], NULL, c("x", "y")))
  expect_identical(lapply(as_graphs(slices), edge_set), list(x = "a b", y = "a b"))
  reordered <- `colnames<-`(slices[, , 1], letters[1:3])[, 3:1]
  expect_identical(edge_set(as_graphs(reordered)[[1]]), "a b")
  expect_error(as_graphs(aperm(slices)), "n x n x N")
})

test_that("weights need a threshold or a density", {
  set.seed(2)
  weights <- cor(matrix(rnorm(600), 30)) - diag(20)
  upper <- weights[upper.tri(weights)]
  expect_error(
    frechet_mean(list(a = diag(0, 2), `{b}` = weights), 1), 'Graph 2 \\("\\{b\\}"\\).*threshold'
  )
  capital <- igraph::set_edge_attr(igraph::make_ring(3), "Weight", value = 1:3)
  expect_error(as_graphs(capital), "edge weights")
  expect_error(as_graphs(1e-20 * abs(weights)), "edge weights")
  expect_equal(
    igraph::ecount(as_graphs(weights, threshold = upper[1])[[1]]), sum(upper >= upper[1])
  )
  kept <- igraph::as_edgelist(as_graphs(weights, density = 0.2)[[1]])
  expect_setequal(weights[kept], sort(upper, decreasing = TRUE)[1:38])
  expect_error(as_graphs(igraph::make_ring(5), threshold = 2), "no edge weights")
  expect_error(as_graphs(igraph::make_ring(5), density = 0.2), "one weight")
  expect_error(as_graphs(replace(weights, 2, NA), density = 0.1), "missing")
})

test_that("one-way arcs need symmetrize, and rounding noise does not", {
  arcs <- rbind(c(0, 3, 3), c(3, 0, 0), c(1, 0, 0))
  expect_error(as_graphs(arcs, threshold = 2), "one-way arcs.*symmetrize")
  expect_identical(edge_set(as_graphs(arcs, 2, symmetrize = "either")[[1]]), c("1 2", "1 3"))
  expect_identical(edge_set(as_graphs(arcs, 2, symmetrize = "both")[[1]]), "1 2")
  expect_identical(edge_set(as_graphs(arcs, 1)[[1]]), c("1 2", "1 3"))
  expect_identical(edge_set(as_graphs(rbind(c(0, 0.1 + 0.2), c(0.3, 0)), 0.1 + 0.2)[[1]]), "1 2")
})

test_that("the result is a data frame column that prints briefly", {
  data <- data.frame(id = 1:2, graph = as_graphs(list(igraph::make_ring(5), igraph::make_ring(6))))
  expect_output(print(data[2, ]), "<6 vertices, 6 edges>")
  expect_length(graph_spectra(data, 1), 2)
  expect_output(print(c(data$graph, igraph::make_ring(3))), "A list of 3 graphs")
})
