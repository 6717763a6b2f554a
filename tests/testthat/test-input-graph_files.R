read_edges <- function(lines, ..., sep = "\n") {
  edge_set(suppressMessages(as_graphs(graph_files(local_text_file(lines, sep = sep), ...)))[[1]])
}

test_that("each format gives the same graph, also gzipped and in upper case", {
  set.seed(1)
  graph <- igraph::make_graph(t(igraph::as_edgelist(igraph::sample_gnp(15, 0.4))), directed = FALSE)
  adjacency <- igraph::as_adjacency_matrix(graph)
  writers <- list(
    graphml = function(path) igraph::write_graph(graph, path, "graphml"),
    gml = function(path) igraph::write_graph(graph, path, "gml", id = 1:15),
    net = function(path) igraph::write_graph(graph, path, "pajek"),
    mtx = function(path) Matrix::writeMM(adjacency, path),
    rds = function(path) saveRDS(adjacency, path, compress = FALSE),
    txt = function(path) igraph::write_graph(graph, path, "edgelist"),
    csv = function(path) write.csv(as.matrix(adjacency), path)
  )
  folder <- withr::local_tempdir()
  for (extension in names(writers)) {
    path <- file.path(folder, paste0("plain.", extension))
    writers[[extension]](path)
    packed <- gzfile(file.path(folder, toupper(paste0("packed.", extension, ".gz"))), "wb")
    writeBin(readBin(path, "raw", 1e6), packed)
    close(packed)
  }
  spectra <- graph_spectra(folder, 4)
  expect_named(spectra, list.files(folder))
  expect_close(t(as.matrix(spectra)), rep(dense_spectrum(graph, 4), 14), 1e-9)
})

test_that("an edge list gives one graph however it was saved", {
  expected <- c("10 2", "2 7", "7 9")
  forms <- list(
    c("2,10", "2,7", "7,9"), c("2;10", "2;7", "7;9"), c("2\t10", "2\t7", "7\t9"),
    c("  2   10", "  2\t7 ", "  7    9"), c("2, 10", "2, 7", "7, 9"), c("2,10,", "2,7,", "7,9,"),
    c("Source,Target", "2,10", "2,7", "7,9"), c("ego friend", "2 10", "2 7", "7 9"),
    c('"","from","to"', '"1",2,10', '"2",2,7', '"3",7,9'),
    c('"a" "b"', '"1" 2 10', '"2" 2 7', '"3" 7 9'),
    c(",0,1", "0,2,10", "1,2,7", "2,7,9"), c("id,to,from,kind", "1,2,10,x", "2,2,7,y", "3,7,9,x"),
    c("# From\tTo", "% sym", "2 10", "", "# a note, here", "2 7", "7 9", ""),
    c("Friends at school; year 2", "", "from,to", "2,10", ",", "2,7", "7,9"),
    c("Friends,", "from,to", "2,10", "2,7", "from,to", "7,9"),
    c("Our school", "a b", "2 10", "2 7", "7 9"),
    c("\ufefffrom,to", "2,10", "2,7", "7,9"), c("\ufeff2,10", "2,7", "7,9"),
    c("2 10 1.0", "2 7 1.0", "7 9 1.0"), c("2 10 {}", "2 7 {}", "7 9 {}")
  )
  for (lines in forms) expect_identical(read_edges(lines), expected, info = lines[1])
  expect_identical(read_edges(forms[[7]], sep = "\r\n"), expected)
  expect_identical(read_edges(forms[[7]], sep = "\r"), expected)
})

test_that("vertex ids are labels", {
  ids <- c(
    "NA", "007", "7", "0", "12345678901234567890", "12345678901234567891", "Zo\u00eb", "a, \"b\"",
    "{x}"
  )
  lines <- paste0('"', gsub('"', '""', ids), '","', gsub('"', '""', c(ids[-1], ids[1])), '"')
  graph <- as_graphs(local_text_file(lines))[[1]]
  expect_setequal(igraph::V(graph)$name, ids)
  expect_equal(igraph::ecount(graph), 9)
  expect_identical(read_edges(c("V1,V2", "V2,V3")), c("V1 V2", "V2 V3"))
  expect_identical(read_edges(c("#r,#c", "#c,#py", "#py,#go")), c("#c #py", "#c #r", "#go #py"))
  expect_identical(read_edges(c("New York\tSan Jos\u00e9")), "New York San Jos\u00e9")
})

test_that("other encodings are read when named", {
  latin <- iconv(c("caf\u00e9,b", "b,c"), "UTF-8", "latin1")
  expect_identical(read_edges(latin, encoding = "latin1"), c("b c", "b caf\u00e9"))
  expect_identical(read_edges(latin), c("b c", "b caf<e9>"))
  path <- withr::local_tempfile()
  writeBin(iconv("\ufeffa\tb\r\nb\tc\r\n", "UTF-8", "UTF-16LE", toRaw = TRUE)[[1]], path)
  expect_error(as_graphs(path), "UTF-16")
  expect_identical(
    edge_set(as_graphs(graph_files(path, encoding = "UTF-16"))[[1]]), c("a b", "b c")
  )
})

test_that("weights in an edge list are found, and must be settled", {
  expect_identical(read_edges(c("5;6;2,5", "6;7;0,5"), threshold = 1), "5 6")
  expect_identical(read_edges(c("5 6 2,5", "6 7 0,5"), threshold = 1), "5 6")
  expect_identical(
    read_edges(c("Source,Target,Id,Weight", "a,b,0,1", "b,c,1,4"), threshold = 2), "b c"
  )
  expect_identical(read_edges(c("a b 9 0", "b c 1 5"), columns = c(1, 2, 4), threshold = 2), "b c")
})

test_that("a matrix gives one graph however it was saved", {
  adjacency <- as.matrix(igraph::as_adjacency_matrix(igraph::make_star(5, "undirected")))
  named <- `dimnames<-`(adjacency, list(letters[1:5], letters[1:5]))
  saved <- function(write, x, ...) capture.output(write(x, ...))
  forms <- list(
    saved(write.csv, adjacency), saved(write.csv, adjacency, row.names = FALSE),
    saved(write.csv2, named), saved(write.table, named), saved(write.csv, named > 0),
    saved(write.table, adjacency, row.names = FALSE, col.names = FALSE),
    saved(write.table, named, col.names = FALSE),
    saved(
      write.table, `diag<-`(adjacency, NA),
      sep = ",", na = "", row.names = FALSE, col.names = FALSE
    ),
    saved(write.csv, `colnames<-`(adjacency, 0:4), row.names = FALSE),
    saved(
      write.csv, data.frame(id = 1:5, `colnames<-`(adjacency, 1:5), check.names = FALSE),
      row.names = FALSE
    )
  )
  for (lines in forms) {
    graph <- suppressMessages(as_graphs(local_text_file(lines)))[[1]]
    expect_equal(unname(igraph::degree(graph)), c(4, 1, 1, 1, 1), info = lines[1])
  }
})

test_that("a symmetric matrix keeps its first row, and a bad cell is pointed out", {
  weights <- as.matrix(dist(c(1, 2, 4, 8, 16)))
  lines <- apply(weights, 1, paste, collapse = " ")
  expect_identical(read_edges(lines, threshold = 14), c("1 5", "2 5"))
  expect_error(
    read_edges(c("V1 V2 V3 V4 V5", sub("14", "?", lines)), threshold = 1), '"\\?" on line'
  )
})

test_that("a doubtful file is refused with the argument that settles it", {
  square <- c("0 1 1", "0 0 1", "1 0 0")
  expect_error(read_edges(square), "\\.csv.*format")
  expect_identical(read_edges(square, format = "matrix", symmetrize = "both"), "1 3")
  people <- c("person,friend", "a,b", "b,c", "c,a", "c,d")
  expect_error(read_edges(people), "header")
  expect_length(read_edges(people, header = TRUE), 4)
  expect_length(read_edges(people, header = FALSE), 5)
  numbered <- c("1,5,6", "2,6,7", "3,7,5", "4,7,8")
  expect_error(read_edges(numbered), "columns")
  expect_length(read_edges(numbered, columns = 2:3), 4)
  expect_error(read_edges(c("1,2", "#2,3", "3,4")), "comment")
  expect_identical(read_edges(c("1,2", "#2,3", "3,4"), comment = "#"), c("1 2", "3 4"))
})

test_that("no row is dropped silently", {
  rows <- paste0(1:3000, ",", 2:3001)
  expect_error(read_edges(replace(rows, 2222, "5,6,7")), "line 2222")
  expect_error(read_edges(replace(rows, 2222, "5")), "line 2222")
  expect_error(read_edges(replace(rows, 1, "5")), "line 1 ")
  expect_error(read_edges(c("a,b,1", "b,c,x", "c,d,1")), '"x" on line 2')
  expect_message(as_graphs(local_text_file(c("A title", rows))), "1 title line")
  expect_error(read_edges(character()), "\\.csv.*empty")
  expect_error(as_graphs(local_text_file("<graphml><gra", ".graphml")), "graphml.*cannot be read")
})

test_that("a bad file is named, and costs the others nothing", {
  folder <- withr::local_tempdir()
  paths <- file.path(folder, paste0("g", 1:5, ".txt"))
  for (i in c(1, 3, 5)) igraph::write_graph(igraph::make_full_graph(i + 4), paths[i], "edgelist")
  writeLines("nonsense", paths[4])
  error <- expect_error(graph_spectra(paths, 1), "g2\\.txt", class = "graphmean_error_incomplete")
  expect_identical(error$failed, c(2L, 4L))
  expect_match(error$problems[2], "g4\\.txt")
  expect_close(as.matrix(error$spectra), c(4, 6, 8), 1e-10)
  igraph::write_graph(igraph::make_ring(7), paths[3], "edgelist")
  expect_error(frechet_mean(error$spectra), "has changed")
})
