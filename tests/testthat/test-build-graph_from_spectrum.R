test_that("a graph is built from a target alone", {
  set.seed(1)
  target <- c(30, 18, 12)
  expect_built(graph_from_spectrum(target, 200), target, 0.005)
  graph <- graph_from_spectrum(target, 200, edges = 2500)
  expect_built(graph, target, 0.005)
  expect_close(igraph::ecount(graph), 2500, 50)
})

test_that("a target with no room for a random bulk is reached too", {
  set.seed(4)
  for (target in list(c(50, 3), c(22, 0, 0), c(30, 20, 0))) {
    expect_built(graph_from_spectrum(target, 300), target, 0.3)
  }
})

test_that("a start is changed little, and loses its vertex names", {
  set.seed(2)
  start <- block_graphs(1, 100)[[1]]
  target <- dense_spectrum(start, 2) + c(0.5, -0.5)
  graph <- graph_from_spectrum(
    target,
    start = igraph::set_vertex_attr(start, "name", value = 1:200)
  )
  expect_built(graph, target, 0.002)
  expect_gt(mean(edge_set(start) %in% edge_set(graph)), 0.95)
  expect_error(graph_from_spectrum(target, 50, start = start), "`vertices` must be 200")
})

test_that("a target that no graph has gives a warning and the nearest graph", {
  set.seed(3)
  expect_warning(graph <- graph_from_spectrum(30, 20), "No graph with this many vertices")
  expect_equal(igraph::ecount(graph), 190)
  expect_built(graph, 30)
  expect_error(graph_from_spectrum(c(1, 2), 20), "descending")
})
