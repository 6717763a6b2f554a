contacts <- data.frame(
  a = c(1e5, 2, 2, 3, 3), b = c(2, 3, 1e5, 4, 4), id = c("y", "y", "x", "x", "x"),
  t = c(0.3, 0.35, 0.39, 0.6, 0.61)
)
cut_edges <- function(...) suppressMessages(graphs_from_edges(...))
edge_counts <- function(data) unname(sapply(data$graph, igraph::ecount))

test_that("an id column gives a graph each, on shared vertices unless asked otherwise", {
  expect_message(data <- graphs_from_edges(contacts, by = "id"), "1 repeated edge")
  expect_identical(data$id, c("x", "y"))
  expect_identical(
    lapply(data$graph, edge_set), list(x = c("100000 2", "3 4"), y = c("100000 2", "2 3"))
  )
  vertex_counts <- function(...) {
    unname(sapply(cut_edges(contacts, by = "id", ...)$graph, igraph::vcount))
  }
  expect_equal(vertex_counts(), c(4, 4))
  expect_equal(vertex_counts(vertices = "own"), c(4, 3))
  expect_equal(vertex_counts(vertices = c(1:5, 1e5)), c(6, 6))
  expect_output(print(data), "x <4 vertices, 2 edges>")
})

test_that("numeric windows are aligned to multiples of their width", {
  data <- cut_edges(contacts, time = "t", window = 0.1)
  expect_equal(data$t, 3:6 / 10)
  expect_equal(edge_counts(data), c(2, 0, 0, 1))
  expect_equal(cut_edges(contacts, time = "t", window = 0.1, drop_empty = TRUE)$t, c(0.3, 0.6))
  both <- cut_edges(contacts, by = "id", time = "t", window = 0.2)
  expect_equal(
    both[c("id", "t")], data.frame(id = c("x", "x", "x", "y"), t = c(0.2, 0.4, 0.6, 0.2))
  )
  expect_equal(edge_counts(both), c(1, 0, 1, 2))
  expect_s3_class(frechet_regression(graph ~ t, data, rank = 1), "frechet_regression")
})

test_that("calendar windows follow the column's time zone across a change of clocks", {
  zone <- "Europe/Paris"
  times <- c("2024-03-30 23:30", "2024-03-31 00:30", "2024-03-31 23:30", "2024-04-01 00:30")
  table <- data.frame(from = 1:4, to = 2:5, when = as.POSIXct(times, zone))
  days <- cut_edges(table, time = "when", window = "day")
  expect_equal(days$when, as.POSIXct(c("2024-03-30", "2024-03-31", "2024-04-01"), zone))
  expect_equal(edge_counts(days), c(1, 2, 1))
  expect_equal(edge_counts(cut_edges(table, time = "when", window = "month")), c(3, 1))
  table$when <- as.Date(substr(times, 1, 10))
  expect_equal(
    cut_edges(table, time = "when", window = "week")$when, as.Date(c("2024-03-25", "2024-04-01"))
  )
})

test_that("a file gives what its table gives", {
  path <- withr::local_tempfile(fileext = ".csv")
  write.csv(contacts, path)
  edges_by_window <- function(edges) {
    lapply(cut_edges(edges, time = "t", window = 0.1)$graph, edge_set)
  }
  contacts$a[1] <- contacts$b[3] <- 7
  write.csv(contacts, path)
  expect_identical(edges_by_window(path), edges_by_window(contacts))
  stamped <- local_text_file(
    c("from,to,at", "a,NA,2024-01-01T23:30:00-02:00", "a,b,2024-01-01 10:00")
  )
  expect_identical(
    unname(lapply(cut_edges(stamped, time = "at", window = "day")$graph, edge_set)),
    list("a b", "NA a")
  )
  expect_error(cut_edges(local_text_file("a,b,01/02/2024"), time = 3), "01/02/2024")
  expect_identical(
    cut_edges(local_text_file(c("from,to,id", "a,b,007", "a,b,7")), by = "id")$id, c("007", "7")
  )
})

test_that("weights, gaps and absurd windows are refused", {
  contacts$weight <- 1:5
  expect_equal(igraph::E(cut_edges(contacts, by = "id")$graph$x)$weight, c(3, 5))
  expect_equal(edge_counts(cut_edges(contacts, by = "id", threshold = 2)), c(2, 1))
  expect_equal(edge_counts(cut_edges(contacts, by = "id", weight = FALSE)), c(2, 2))
  expect_error(cut_edges(contacts, time = "t", window = 1e-12), class = "graphmean_error_memory")
  contacts$b[4] <- NA
  expect_error(cut_edges(contacts, by = "id"), "missing in row 4")
})

test_that("the ends are recognised or asked for", {
  table <- data.frame(id = 1:4, from = c(1, 1, 2, 3), to = c(2, 3, 3, 4), wave = 1)
  expected <- c("1 2", "1 3", "2 3", "3 4")
  expect_identical(edge_set(cut_edges(table, by = "wave")$graph[[1]]), expected)
  names(table)[2:3] <- c("caller", "callee")
  expect_error(cut_edges(table, by = "wave"), "from.*to")
  expect_identical(edge_set(cut_edges(table[c(4, 2, 3)], by = "wave")$graph[[1]]), expected)
  apart <- data.frame(table[2], age = c(31, 31, 45, 28), table[3:4])
  expect_error(cut_edges(apart, by = "wave"), "from.*to")
  expect_identical(edge_set(cut_edges(table, 2, 3, by = "wave")$graph[[1]]), expected)
})

test_that("contacts are counted, and no argument is ignored", {
  counted <- cut_edges(contacts, by = "id", repeats = "sum")$graph
  expect_equal(lapply(counted, igraph::edge_attr, "weight"), list(x = c(1, 2), y = c(1, 1)))
  expect_equal(edge_counts(cut_edges(contacts, by = "id", repeats = "sum", threshold = 2)), 1:0)
  expect_equal(edge_counts(cut_edges(contacts, time = "t", window = 1, symmetrize = "both")), 1)
  expect_error(cut_edges(contacts, by = "id", threshold = 0.5), "weights may be .t.")
  names(contacts)[4] <- "value"
  expect_equal(edge_counts(cut_edges(contacts, by = "id", threshold = 0.5)), 1:0)
})

test_that("times must exist", {
  at <- function(time) cut_edges(data.frame(a = 1, b = 2, t = time), time = "t")$t
  for (time in c("2024-01-01 25:99", "2024-01-01 10:00:99", "2024-02-30 10:00", "2024-13-01")) {
    expect_error(at(time), time)
  }
  expect_equal(at("2024/1/2T3:04:05.5+05:30"), as.POSIXct("2024-01-01 21:34:05.5", "UTC"))
})

test_that("64-bit integers serve as ids", {
  skip_if_not_installed("bit64")
  ids <- c("9007199254740992", "9007199254740993")
  table <- data.frame(from = bit64::as.integer64(ids[c(1, 2, 2)]), to = 1:3)
  table$id <- bit64::as.integer64(ids[c(2, 2, 1)])
  data <- cut_edges(table, by = "id")
  expect_identical(as.character(data$id), ids)
  expect_identical(edge_set(data$graph[[2]]), paste(1:2, ids))
})
