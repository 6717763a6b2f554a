weights_of <- function(graphs) unname(as.matrix(graphs[[1]][]))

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
  network::set.vertex.attribute(net, "age", c(30, 40, 50))
  expect_equal(as.matrix(as_graphs(net)[[1]][]), weights)
  expect_equal(igraph::V(as_graphs(net)[[1]])$age, c(30, 40, 50))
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

test_that("a threshold or a density picks the strongest edges", {
  set.seed(2)
  weights <- cor(matrix(rnorm(600), 30)) - diag(20)
  upper <- weights[upper.tri(weights)]
  expect_equal(
    weights_of(as_graphs(weights, threshold = 0.1, weighted = TRUE)), weights * (weights >= 0.1)
  )
  expect_equal(weights_of(as_graphs(weights, threshold = 0.1)), 1 * (weights >= 0.1))
  tied <- igraph::set_edge_attr(igraph::make_full_graph(4), "weight", value = c(1, 1, 1, 1, 1, 2))
  expect_identical(edge_set(as_graphs(tied, density = 0.5)[[1]]), c("1 2", "1 3", "3 4"))
  expect_warning(as_graphs(weights * (weights > 0.3), density = 0.5), "too few edges")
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

test_that("weights of any sign and unit are kept from every form", {
  set.seed(3)
  for (unit in c(1e-20, 1, 1e20)) {
    weights <- unit * (cor(matrix(rnorm(120), 10)) - diag(12)) * (1 - diag(12))[12:1, ]
    sparse <- methods::as(Matrix::Matrix(weights, sparse = TRUE), "generalMatrix")
    graph <- igraph::graph_from_adjacency_matrix(weights, "undirected", weighted = TRUE)
    forms <- list(
      weights, sparse, Matrix::forceSymmetric(sparse), methods::as(sparse, "TsparseMatrix"), graph,
      igraph::graph_from_adjacency_matrix(weights, weighted = TRUE),
      igraph::add_edges(graph, c(1, 12), weight = 0), weights * (1 + 1e-15 * upper.tri(weights))
    )
    values <- eigen(weights / unit)$values[1:2]
    for (form in forms) {
      expect_close(as.matrix(graph_spectra(form, 2)) / unit, values, 1e-7)
      expect_equal(weights_of(as_graphs(form)) / unit, weights / unit)
      expect_equal(weights_of(as_graphs(form, weighted = FALSE)), 1 * (weights != 0))
    }
  }
})

test_that("a sample is weighted or not as a whole", {
  ring <- igraph::make_ring(4)
  weighing <- function(weights) igraph::set_edge_attr(ring, "weight", value = weights)
  for (use in list(as_graphs, graph_spectra)) {
    expect_error(use(list(a = ring, `{b}` = weighing(1:4))), '2 \\("\\{b\\}"\\) has edge.*1 .*none')
  }
  joined <- list(weighing(1:4), weighing(1), igraph::make_empty_graph(4, FALSE))
  expect_equal(igraph::E(as_graphs(joined)[[2]])$weight, rep(1, 4))
  expect_true(metric_of(graph_spectra(joined, 1))$weighted)
  expect_false(metric_of(graph_spectra(list(ring, weighing(1)), 1))$weighted)
  expect_error(as_graphs(ring, weighted = TRUE), "no edge weights")
})

test_that("weights under another name are used or listed, never ignored", {
  ring <- function(name) igraph::set_edge_attr(igraph::make_ring(4), name, value = 1:4 / 5)
  count <- function(...) igraph::ecount(as_graphs(..., threshold = 0.5)[[1]])
  expect_equal(c(count(ring("Weight")), count(ring("value"))), c(2, 2))
  expect_error(count(ring("FA_mean")), "FA_mean")
  expect_equal(count(ring("FA_mean"), weight = "FA_mean"), 2)
  expect_false(igraph::is_weighted(as_graphs(ring("value"))[[1]]))
  expect_equal(igraph::E(as_graphs(ring("value"), weighted = TRUE)[[1]])$weight, c(1, 4, 2, 3) / 5)
})

test_that("repeats combine before the threshold", {
  graph <- igraph::make_graph(c(1, 2, 2, 1, 1, 2, 2, 3, 3, 3), directed = FALSE)
  weights <- function(...) igraph::E(suppressMessages(as_graphs(...))[[1]])$weight
  expect_equal(weights(graph, repeats = "sum"), c(3, 1))
  expect_equal(weights(graph, repeats = "sum", threshold = 2, weighted = TRUE), 3)
  igraph::E(graph)$weight <- c(-1, 5, 2, 7, NA)
  expect_equal(weights(graph), c(5, 7))
  expect_equal(weights(graph, repeats = "sum"), c(6, 7))
  expect_message(as_graphs(graph), "1 loop and 2 repeated edges")
  igraph::E(graph)$weight[3] <- NA
  expect_error(as_graphs(graph), "missing")
})

test_that("unequal directions give the larger or the smaller weight", {
  arcs <- rbind(c(0, 3, 4), c(2, 0, 5), c(4, 0, 0))
  expect_equal(weights_of(as_graphs(arcs, symmetrize = "either")), pmax(arcs, t(arcs)))
  expect_equal(weights_of(as_graphs(arcs, symmetrize = "both")), pmin(arcs, t(arcs)))
  expect_error(as_graphs(arcs[1:2, 1:2]), "differs.*symmetrize")
})

test_that("damaged arcs never reach the core", {
  for (end in c(NaN, NA, 0, 4, Inf)) {
    expect_error(as_graphs(list(new_arcs(3, ends = cbind(1, end)))), "Graph 1.*outside")
  }
  sparse <- igraph::make_ring(4)[]
  sparse@i[2] <- 99L
  expect_error(as_graphs(sparse), "outside")
})

test_that("a data frame may hold a matrix or one graph's edges", {
  ids <- c("1 a", "b", "c", "d")
  path <- `dimnames<-`(as.matrix(igraph::make_ring(4, circular = FALSE)[]), list(ids, ids))
  forms <- list(
    as.data.frame(path), data.frame(path), data.frame(id = ids, path, row.names = NULL),
    as.data.frame(path)[4:1], data.frame(from = ids[1:3], to = ids[2:4])
  )
  for (graph in c(as_graphs(forms), as_graphs(forms[[1]]))) {
    expect_identical(edge_set(graph), c("1 a b", "b c", "c d"))
  }
  expect_error(as_graphs(forms[[5]]), "graphs_from_edges")
  expect_error(as_graphs(`colnames<-`(path, 11:14)), "different labels.*two-mode")
  expect_identical(igraph::V(as_graphs(`rownames<-`(path, 1:4))[[1]])$name, ids)
})

test_that("rules can wait until each graph is used", {
  weights <- list(as.matrix(dist(1:6)), as.matrix(dist(c(1, 2, 4, 8))))
  expect_identical(
    as.matrix(graph_spectra(with_rules(weights, new_rules(threshold = 2)), 2)),
    as.matrix(graph_spectra(as_graphs(weights, threshold = 2), 2))
  )
})

test_that("weights that differ from their reverse by rounding alone are the larger of the two", {
  set.seed(5)
  exact <- cor(matrix(rnorm(400), 40)) * (1 - diag(10))
  rounded <- exact * (1 + 1e-8 * upper.tri(exact))
  weights <- function(x, ...) unname(as.matrix(as_graphs(x, ...)[[1]][]))
  expect_identical(weights(rounded), pmax(rounded, t(rounded)))
  expect_identical(weights(rounded, symmetrize = "both"), pmax(rounded, t(rounded)))
  # The last pair to be compared is uneven, after the others have been evened.
  uneven <- replace(rounded, cbind(9, 10), -2)
  expect_error(weights(uneven), "differs")
  expected <- replace(pmax(rounded, t(rounded)), cbind(9:10, 10:9), -2)
  expect_identical(weights(uneven, symmetrize = "both"), expected)
})
