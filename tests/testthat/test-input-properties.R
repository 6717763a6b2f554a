# Random graphs, written as random programs would write them.

random_ids <- function(n) {
  as.character(switch(pick(1:6),
    seq_len(n) - pick(0:1),
    sort(sample.int(1e4, n)),
    c(letters, LETTERS)[seq_len(n)],
    paste0("p", seq_len(n)),
    sprintf("%03d", seq_len(n)),
    sample(gsub(" ", "_", state.name), n)
  ))
}

written_lines <- function(x, separator, ...) {
  capture.output(write.table(
    x,
    sep = separator, dec = if (separator == ";") "," else ".", quote = pick(c(TRUE, FALSE)), ...
  ))
}

edge_list_lines <- function(graph, separator) {
  edges <- igraph::as_data_frame(graph)[sample.int(igraph::ecount(graph)), ]
  names(edges)[1:2] <- pick(list(c("from", "to"), c("Source", "Target"), c("who", "whom")))[[1]]
  header <- pick(c(TRUE, FALSE))
  rownames(edges) <- NULL
  written_lines(edges, separator, row.names = header && runif(1) < 0.3, col.names = header)
}

matrix_lines <- function(graph, separator) {
  adjacency <- `diag<-`(as.matrix(graph[]), pick(c(0, 1, NA)))
  written_lines(adjacency, separator, col.names = if (separator == " ") TRUE else pick(c(TRUE, NA)))
}

with_clutter <- function(lines, separator) {
  switch(pick(1:5),
    lines,
    c(pick(c("Friendships, wave 2", "Table S1", "Network")), "", lines),
    c("# made today, by hand", "% sym", lines),
    append(lines, c("", "#note", strrep(separator, 2)), 2),
    paste0(lines, separator)
  )
}

test_that("a file gives its graph or a question, and seldom a question", {
  set.seed(1)
  asked <- replicate(300, {
    n <- pick(c(6, 12, 30))
    graph <- igraph::set_vertex_attr(igraph::sample_gnm(n, 2 * n), "name", value = random_ids(n))
    igraph::E(graph)$weight <- round(runif(2 * n, 1, 9), pick(c(0, 2)))
    separator <- pick(c(",", ";", "\t", " ", "|"))
    write <- pick(list(edge_list_lines, matrix_lines))[[1]]
    lines <- with_clutter(write(graph, separator), separator)
    path <- local_text_file(lines, sep = pick(c("\n", "\r\n")))
    read <- tryCatch(
      suppressMessages(as_graphs(graph_files(path, threshold = 3)))[[1]],
      graphmean_error = function(error) NULL
    )
    kept <- igraph::delete_edges(graph, which(igraph::E(graph)$weight < 3))
    if (!is.null(read)) expect_identical(edge_set(read), edge_set(kept), info = head(lines, 3))
    is.null(read)
  })
  expect_lt(mean(asked), 0.05)
})
