test_that("garbage is collected once enough has piled up, and only if more graphs follow", {
  collections <- function(graphs, edges) {
    collect <- new_collector(least_edges = 1e12)
    count <- 0
    environment(collect)$gc <- function(...) count <<- count + 1
    for (left in (graphs - 1):0) collect(edges, left)
    count
  }
  expect_equal(collections(10, 4e11), 2)
  expect_equal(collections(5, 4e11), 0)
  expect_equal(collections(100, 1), 0)
})
