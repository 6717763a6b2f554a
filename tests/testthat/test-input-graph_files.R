read_edges <- function(lines, ..., sep = "\n") {
  edge_set(suppressMessages(as_graphs(graph_files(local_text_file(lines, sep = sep), ...)))[[1]])
}

read_as <- function(lines, extension, ...) {
  suppressMessages(as_graphs(graph_files(local_text_file(lines, extension), ...)))[[1]]
}
weighted_edges <- function(graph) {
  ends <- igraph::as_edgelist(graph)
  sort(paste(pmin(ends[, 1], ends[, 2]), pmax(ends[, 1], ends[, 2]), igraph::E(graph)$weight))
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
    c("v w", "2 10", "2 7", "7 9"), c("2 10 1.0", "2 7 1.0", "7 9 1.0"),
    c("2 10 {}", "2 7 {}", "7 9 {}")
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
  expect_identical(read_edges(c("V1,V2", "V2,V3"), header = FALSE), c("V1 V2", "V2 V3"))
  expect_identical(read_edges(c("V2,V3", "V1,V2")), c("V1 V2", "V2 V3"))
  expect_identical(read_edges(c("#r,#c", "#c,#py", "#py,#go")), c("#c #py", "#c #r", "#go #py"))
  # The last byte of this letter is Latin-1's no-break space.
  expect_length(read_edges(c("\u5f20a b", "b c", "c d")), 3)
  expect_length(igraph::E(read_as(c("# a", "\u5f20a", "b"), ".lgl")), 2)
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

test_that("a matrix is read whatever its labels are", {
  set.seed(4)
  label_sets <- list(letters, c("head", "tail", "arm", "leg"), c(1:4, "X", "Y"), 0:5, 101:104)
  for (labels in lapply(label_sets, as.character)) {
    graph <- igraph::set_vertex_attr(igraph::make_ring(length(labels)), "name", value = labels)
    adjacency <- as.matrix(graph[])
    forms <- list(
      capture.output(write.csv(adjacency)), capture.output(write.table(adjacency, quote = FALSE)),
      capture.output(write.csv(`diag<-`(adjacency, NA), na = "")),
      sub('""', "id", capture.output(write.csv(adjacency)))
    )
    for (lines in forms) {
      expect_identical(read_edges(lines), edge_set(graph), info = lines[1])
      expect_identical(read_edges(c("A study of five friends", lines)), edge_set(graph))
    }
  }
})

test_that("a title of any width leaves the graph as it is", {
  bodies <- list(
    c("node1 node2", "ann bob", "bob cy"), c("ann;bob;1,5", "bob;cy;2,5"),
    c("i j weight", "ann bob 1.5", "bob cy 2"), c("from,to,", "ann,bob,", "bob,cy,")
  )
  for (title in c("Network", "Table S1", "Friendships, wave 2", "From Paris to Rome")) {
    for (body in bodies) {
      expect_identical(read_edges(c(title, body), weighted = FALSE), c("ann bob", "bob cy"))
    }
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
  expect_error(read_edges(c("a,b,1", "b,c,x", "c,d,1"), weighted = TRUE), '"x" on line 2')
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

test_that("the first edge of a very short file is not taken for a header", {
  expect_length(read_edges(c("a,b,2", "b,c,3"), weighted = TRUE), 2)
  expect_length(read_edges("u,v,0.5", weighted = TRUE), 1)
  expect_error(read_edges(c("a,b", "a,2")), "header")
})

test_that("weighted edge lists are read as other programs write them", {
  forms <- list(
    gephi = c(
      "Source,Target,Type,Id,Label,timeset,Weight", "1,2,Undirected,0,,,0.5",
      "2,3,Undirected,1,,,2.0", "1,3,Undirected,2,,,3.0"
    ),
    pandas = c(",source,target,weight", "0,1,2.0,0.5", "1,2,3.0,2", "2,1,3.0,3"),
    reread = c("Unnamed: 0,a,b,weight", "0,1,2,0.5", "1,2,3,2", "2,1,3,3"),
    networkx = c(
      "1 2 {'weight': 0.5, 'kind': 'a b'}", "2 3 {'year': 1999, 'weight': np.float64(2.0)}",
      "1 3 {'weight': 3}"
    ),
    excel = c("sep=;", ";;;", ";From;To;Value", ";1;2;0,5", ";2;3;2", ";;;", ";1;3;3"),
    metadata = c("Study,A,", "Year,2024,", "", "from,to,weight", "1,2,.5", "2,3,2", "1,3,3e0"),
    notes = c("from,to,weight,note", "1,2,0.5,\"two", "lines\"", "2,3,2,a;b", "1,3,3,c;d"),
    tags = c("from,to,weight,tags", "1,2,0.5,a;b", "2,3,2,a;b", "1,3,3,c;d")
  )
  expected <- c("1 2 0.5", "1 3 3", "2 3 2")
  for (name in names(forms)) {
    expect_identical(weighted_edges(read_as(forms[[name]], ".csv")), expected, info = name)
  }
  expect_identical(weighted_edges(read_as(c("1 2 0.5", "2 3 2", "1 3 3"), ".ncol")), expected)
  expect_identical(edge_set(read_as(c("from to", "to be"), ".ncol")), c("be to", "from to"))
  lgl <- c("# 1", "2 0.5", "3 3", "# 2", "3 2")
  expect_identical(weighted_edges(read_as(lgl, ".lgl")), expected)
  expect_error(read_as(c("# 1", "2 0.5", "3"), ".lgl"), "missing")
  unnamed <- list(
    c("% sym posweighted", "% 3 3 3", "1\t2 0.5", "2\t3 2", "1\t3 3"),
    c("from,to,FA_mean", "1,2,0.5", "2,3,2", "1,3,3"),
    sprintf("%.18e %.18e %.18e", c(1, 2, 1), c(2, 3, 3), c(0.5, 2, 3))
  )
  for (lines in unnamed) {
    expect_error(read_as(lines, ".txt"), "third column.*weighted")
    expect_identical(weighted_edges(read_as(lines, ".txt", weighted = TRUE)), expected)
    expect_false(igraph::is_weighted(read_as(lines, ".txt", weighted = FALSE)))
  }
  several <- c("from,to,FA,length", "1,2,0.5,9", "2,3,2,9", "1,3,3,1")
  expect_error(read_as(several, ".csv", threshold = 1), "FA.*length")
  expect_identical(weighted_edges(read_as(several, ".csv", weight = "FA")), expected)
  cyrillic <- c("\u0430,\u0431,\u0432", "1,2,0.5", "2,3,2", "1,3,3", "3,4,0")
  expect_identical(weighted_edges(read_as(cyrillic, ".csv", weight = "\u0432")), expected)
  counted <- read_as(c("a b 2", "a b 3"), ".txt", weighted = TRUE, repeats = "sum")
  expect_identical(weighted_edges(counted), "a b 5")
  leading <- read_as(c("weight,from,to", "1,a,b", "2,b,c", "3,c,a"), ".csv")
  expect_identical(weighted_edges(leading), c("a b 1", "a c 3", "b c 2"))
  timed <- c("a b 0", "b a 20", "b c 40", "a b 60")
  expect_error(read_as(timed, ".txt", repeats = "sum", threshold = 2), "third column")
  expect_identical(read_edges(timed, repeats = "sum", threshold = 2, weighted = FALSE), "a b")
})

test_that("symmetrize makes arcs of the rows that are not marked as undirected", {
  rows <- c("Source,Target,Type", "a,b,Directed", "b,a,Directed", "b,c,Directed", "c,d,Undirected")
  expect_identical(read_edges(rows, symmetrize = "both"), c("a b", "c d"))
  expect_identical(read_edges(rows), c("a b", "b c", "c d"))
})

test_that("what may not be an edge is asked about", {
  triangles <- c("1,2", "1,3", "2,3", "3,4", "4,5", "4,6", "5,6")
  doubts <- list(
    "count" = c("6,7", triangles), "line 1" = c("6", triangles), "header" = c("Wave,2", triangles),
    "totals" = c("from,to,weight", "a,b,1", "b,c,2", "Total,all,3"),
    "header" = c("who,whom", "Ann,Bob", "Bob,Cy"), "header" = c("Saved,2024", "a,b", triangles),
    "header" = c("participant_id\tgroup", "sub-01\tcontrol", "sub-02\tpatient"),
    "subjects" = c("participant_id\tage", "sub-01\t31", "sub-02\t25"),
    "columns" = c("participant_id\tage\tsex", "sub-01\t31\tF", "sub-02\t25\tM"),
    "columns" = c("20 5 6", "20 6 7", "40 5 7", "60 7 8"),
    "columns" = c("wave,a,b,weight", "1,1,2,5", "1,2,3,6", "2,1,3,7", "2,3,4,1", "2,4,1,1"),
    "line 1" = c("a,b", "b,c,1", "c,d,2", "d,a,2"), "missing" = c("from,to", "a,b", "c,"),
    "missing value" = c("from,to", "a,b", "b,c", "d,NA"),
    "header" = c("V1,V2", "V2,V3"), "header" = c("i,j", "c,k", "g,j"), "comment" = c("a,b", "#b,c"),
    "header" = c("from,to", "go,to", "to,be"), "quote" = c("a,b", "b,\"c", "c,d", "d,\"e", "e,a"),
    "labels" = c("0,1,2,3", "1,0,1,1", "2,1,0,0", "3,1,0,0"),
    "totals" = c("0,1,1,2", "1,0,0,1", "1,0,0,1", "2,1,1,4"),
    "two-mode" = c(",x,y,z", "a,0,1,1", "b,1,0,0", "c,1,0,0"),
    "two-mode" = c(",x,y", "a,0,1", "b,1,0", "c,1,1"), "two-mode" = c("% bip unweighted", "1 2"),
    "counts" = c("4,3", "a,b", "b,c", "c,d"), "counts" = c("nodes,6", "edges,7", triangles),
    "header" = c("from,to", "---,---", "a,b", "b,c"), "line 1" = c("Al Bo Cy", "Bo Cy", "Cy Di"),
    "labels" = c("0,5,3,9", "5,0,1,1", "3,1,0,0", "9,1,0,0"), "printed" = c("(1, 2)", "(2, 3)"),
    "columns" = c("This folder holds the data.", "Each file is one subject.", "Ask Ann for more."),
    "columns" = c("source,weight", "a,1", "a,2", "b,2"),
    "two-mode" = c(",7,8", "1,1,1", "2,1,0", "3,0,1", "4,1,0"),
    "no matrix" = ",a,b,c,d", "two-mode" = c(",x,y", "a,0,1"),
    "header" = c("from,to", "id,id", triangles)
  )
  for (i in seq_along(doubts)) {
    expect_error(
      read_edges(doubts[[i]], threshold = 1), names(doubts)[i],
      class = "graphmean_error", info = doubts[[i]][1]
    )
  }
  expect_length(read_edges(c("6,7", triangles), header = TRUE), 7)
  expect_length(read_edges(c("x,y", triangles), header = FALSE), 8)
  expect_length(read_edges(c("from,to", "id,id", triangles), na = "id"), 7)
  expect_length(read_edges(c("a,b", "c,d", "i,j", "a,c", "b,d", "e,a")), 6)
  tree <- c("id,parent,weight", "2,1,1", "3,1,1", "4,2,1")
  expect_identical(read_edges(tree), c("1 2", "1 3", "2 4"))
  numbered <- c("id,node,parent", "1,b,a", "2,c,a", "3,d,b", "4,e,b")
  expect_identical(read_edges(numbered), c("a b", "a c", "b d", "b e"))
  expect_error(read_edges(c("id,node,parent", "11,2,1", "12,3,1", "13,4,2", "14,5,2")), "columns")
  lone <- read_as(c("from,to,weight", "a,b,2", "c,NA,NA", "d,,"), ".csv", na = c("", "NA"))
  expect_equal(igraph::degree(lone), c(a = 1, b = 1, c = 0, d = 0))
  expect_identical(read_edges(c("\u00e9,b", "c,e\u0301")), read_edges(c("\u00e9,b", "c,\u00e9")))
  expect_identical(read_edges(c("1;2,0", "2;4,0", "1;4,0")), c("1 2", "1 4", "2 4"))
  expect_length(read_edges(c("a,b", "b,i", "i,j", "j,kk", "kk,ll")), 5)
  expect_identical(read_edges(c("1.1,1.10", "2,1.10")), c("1.1 1.10", "1.10 2"))
  large <- c(paste0(1:3000, ",", 2:3001), "9007199254740993,1", paste0(3001:6000, ",", 3002:6001))
  expect_true("1 9007199254740993" %in% read_edges(large))
})

test_that("a note, a count or a mark for no partner is asked about wherever it stands", {
  numbers <- c("1,2", "1,3", "2,3", "3,4", "4,5", "4,6", "5,6")
  words <- chartr("123456", "abcdef", numbers)
  strays <- c("(7,rows)", "Source: Smith,2020", "//,note", "a,b # checked")
  for (rows in list(numbers, words)) {
    for (stray in c(strays, paste0("g,", c("-", ".", "?", "none", "\\N", "#REF!")))) {
      for (after in c(3, 7)) {
        lines <- c("from,to", append(rows, stray, after))
        expect_error(read_edges(lines), paste("line", after + 2), info = stray)
        expect_length(read_edges(replace(lines, after + 2, paste("#", stray))), 7)
        expect_length(read_edges(lines, na = character()), 8)
      }
    }
  }
  tens <- gsub("(\\d)", "\\10", numbers)
  for (lines in list(c("7,6", numbers), c("6,7", tens), c("nodes,edges", "6,7", numbers))) {
    expect_error(read_edges(lines), "counts", info = lines[1])
  }
  expect_error(read_edges(c(numbers, "-1,-1")), "line 8")
  expect_error(read_edges(c("from,to", "Who are you?,And your friend?", words)), "line 2")
  expect_error(read_edges(c("id,parent", "1,-1", "2,1", "3,1")), '"-1" on line 2')
  expect_length(read_edges(c("id,parent", "1,-1", "2,1", "3,1"), na = "-1"), 2)
  expect_error(read_edges(paste0("sub-0", 1:6, ",", c(23, 45, 31))), "subjects")
  expect_error(read_edges(c("id,age", paste0(1:40, ",", 20:29))), "subjects")
  expect_error(read_edges(c("4,2,1,1", "2,0,1,1", "1,1,0,0", "1,1,0,0")), "totals")
})

test_that("what stands between or below the edges is asked about", {
  numbers <- c("1,2", "1,3", "2,3", "3,4", "4,5", "4,6", "5,6")
  doubts <- list(
    "line 4" = append(numbers, "Wave,2", 3), "line 8" = c(numbers, "6,7"),
    "line 8" = c(numbers, "Total,6"), "line 8" = c(numbers, "1,Ann", "2,Bob", "3,Cy"),
    "line 8" = c(numbers, "id,name", "1,Ann")
  )
  for (i in seq_along(doubts)) {
    expect_error(read_edges(doubts[[i]]), names(doubts)[i], class = "graphmean_error")
    expect_length(read_edges(doubts[[i]], na = character()), length(doubts[[i]]))
  }
  expect_error(read_edges(doubts[[1]], comment = "//"), "put `//` before")
  expect_length(read_edges(append(numbers, "//Wave,2", 3), comment = "//"), 7)
})

test_that("subjects and row numbers are not taken for ends", {
  doubts <- list(
    paste0(101:104, ",", c("F", "M")), paste0(101:104, ",", c(34, 51, 28, 45)),
    c("subject,a,b", "s01,1,2", "s01,3,5", "s01,6,8"), paste0(1:4, ",p", 2:5, ",p1"),
    paste0("sub-0", c(1, 3, 4, 7), ",", c("control", "patient"))
  )
  for (lines in doubts) expect_error(read_edges(lines, threshold = 1), "columns", info = lines[1])
  expect_identical(read_edges("1 2 5", weighted = TRUE), "1 2")
  expect_identical(read_edges(c("u,w", "2,10", "2,7", "7,9")), c("10 2", "2 7", "7 9"))
  expect_identical(read_edges(c("v,w", "w,x", "x,v")), c("v w", "v x", "w x"))
  expect_length(read_edges(c("0 3", "0 4", "1 3", "1 4", "2 3", "2 4")), 6)
})

test_that("means around a matrix are refused, and a hub is not taken for them", {
  lines_of <- function(values) apply(values, 1, paste, collapse = ",")
  for (graph in list(igraph::make_ring(7), igraph::make_star(7, "undirected"))) {
    values <- cbind(as.matrix(graph[]), igraph::degree(graph) / 7)
    values <- round(rbind(values, colMeans(values)), 4)
    expect_error(read_edges(lines_of(values)), "means")
    expect_error(read_edges(lines_of(values[8:1, 8:1])), "means")
  }
  windmill <- igraph::make_graph(~ a:b:c:d - hub, a - b, c - d)
  for (diagonal in c(0, 1, NA)) {
    expect_length(read_edges(lines_of(`diag<-`(as.matrix(windmill[]), diagonal))), 6)
  }
  expect_length(read_edges(lines_of(matrix(0.5, 5, 5))), 10)
  all_but_one <- replace(matrix(1, 150, 150), cbind(2:3, 3:2), 0)
  expect_length(read_edges(lines_of(all_but_one)), choose(150, 2) - 1)
})

test_that("unusual ids that belong to the graph raise no doubt", {
  forms <- list(
    c("ego,1", "ego,2", "ego,3"), c("1,2", "2,3", "3,1", "3,X"), c("-1,0", "0,1", "1,-1"),
    c("-2,-1", "0,-1", "0,1"), c("1,2", "0,1"), c("p1,hub", "p2,hub", "p3,hub"),
    c("GO:1,GO:2", "GO:2,GO:3", "GO:4,GO:5"), c("a,Ward #3", "a,b", "b,none", "none,a"),
    c("001,002", "002,003", "099,100"), paste0(1:9, ",", 0:8), paste0(0:8, ",", 1:9)
  )
  for (lines in forms) expect_length(read_edges(lines), length(lines))
})

test_that("Pajek files are read whole", {
  vertices <- c("% note", "", "*Network n", "*vertices 4", "1 \"a a\" ic Red", "2 b 0.1", "3 c")
  forms <- list(
    c("*Edges", "1 2 c Blue", "", "2 3 1 l \"x\"", "*Arcs", "*Partition p", "*Vertices 4", 1:4),
    c("*Arcs", "1 2", "2 1", "*Edges", "3\t2"), c("*Edgeslist", "2 1 3", "4"),
    c("*Arcslist", "1 2", "2 1 3", "3 2"), c("*Matrix", "0 1 0 0", "1 0 1 0", "0 1 0 0", "0 0 0 0")
  )
  for (ties in forms) {
    graph <- read_as(c(vertices, ties), ".net")
    expect_equal(igraph::degree(graph), c(`a a` = 1, b = 2, c = 1, `4` = 0))
  }
  expect_identical(edge_set(read_as(c("*Vertices 3 1", "*Matrix", "1 1"), ".txt")), c("1 2", "1 3"))
  expect_identical(
    weighted_edges(read_as(c("*Vertices 3", "*Edges", "1 2 -2.5", "2 3"), ".net")),
    c("1 2 -2.5", "2 3 1")
  )
  expect_error(read_as(c(vertices, "*Arcs", "1 2", "*Edges", "2 3"), ".net"), "one-way")
  expect_error(read_as(rep(c(vertices, "*Edges", "1 2"), 2), ".paj"), "several networks")
  expect_error(read_as(c(vertices, "*Edges", "1 5"), ".net"), "outside")
  expect_error(read_as(c("*Vertices 150000000", "1 a"), ".net"), "limit")
})

test_that("Matrix Market files are read whole", {
  read <- function(kind, ...) {
    weighted_edges(read_as(c(paste("%%MatrixMarket matrix", kind), "% note", "", ...), ".mtx"))
  }
  expected <- c("1 2 5", "2 3 7")
  expect_identical(read("coordinate real symmetric", "3 3 3", "2 1 5", "3 2 7", "2 1 5"), expected)
  expect_identical(read("array integer symmetric", "3 3", 0, 5, 0, 0, 7, 0), expected)
  expect_identical(read("array real general", "3 3", 0, 5, 0, 5, 0, 7, 0, 7, 0), expected)
  expect_error(read("coordinate pattern symmetric", "3 3 2", "2 1"), "2 entries")
  expect_error(read("coordinate pattern general", "3 4 1", "2 1"), "square")
  expect_error(read("coordinate pattern general", "200000000 200000000 1", "2 1"), "limit")
})

test_that("GraphML and GML are read whole or refused", {
  graphml <- function(..., keys = NULL) {
    read_as(c(
      "<?xml version='1.0'?>", "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>", keys,
      "<graph edgedefault='undirected'><node id='a'/><node id='b'/><node id='c'/>", ...,
      "</graph></graphml>"
    ), ".graphml")
  }
  keys <- sprintf(
    "<key id='d%d' for='edge' attr.name='weight' attr.type='%s'/>", 0:1, c("long", "double")
  )
  edges <- sprintf(
    "<edge source='a' target='%s'><data key='d%d'>%s</data></edge>", c("b", "c"), 0:1, c(2, 0.5)
  )
  expect_identical(weighted_edges(graphml(edges, keys = keys)), c("a b 2", "a c 0.5"))
  drawing <- c("<key id='p' for='port'/>", "<key id='g' for='node' yfiles.type='nodegraphics'/>")
  expect_length(weighted_edges(graphml(edges, keys = c(drawing, keys))), 2)
  noted <- "<key id='n' for='node' attr.name='note' attr.type='string'><default>x</default></key>"
  expect_identical(weighted_edges(graphml(edges, keys = c(keys, noted))), c("a b 2", "a c 0.5"))
  hidden <- paste("<!--", keys[2], "<graph> <edge source='a' directed='true'/> -->")
  expect_identical(weighted_edges(graphml(edges, keys = c(hidden, keys))), c("a b 2", "a c 0.5"))
  expect_error(graphml("<hyperedge><endpoint node='a'/></hyperedge>"), "hyperedges")
  expect_error(graphml(edges[1], keys = sub("attr.type='long'", "", keys[1])), "attr.type")
  expect_error(graphml("</graph><graph edgedefault='undirected'>"), "several graphs")
  expect_error(graphml("<node id='d'><graph edgedefault='undirected'/></node>"), "nested")
  expect_error(graphml("<edge source='a' target='b' directed='true'/>"), "mixes")
  gml <- c(
    "graph [", sprintf("node [ id %d graphics [ x 1.0 ] ]", 1:3),
    "edge [ source 1 target 2 weight 2 ]"
  )
  expect_identical(weighted_edges(read_as(c(gml, "]"), ".gml")), "1 2 2")
  expect_error(read_as(c(gml, "edge [ source 2 target 3 ] ]"), ".gml"), "missing")
  expect_error(read_as(rep(c(gml, "]"), 2), ".gml"), "several graphs")
})

test_that("other formats are named, and a reader takes them", {
  starts <- list(
    DOT = c("graph G {", "1 -- 2;", "}"), GEXF = c("<?xml version='1.0'?>", "<gexf>"),
    DIMACS = c("c x", "p edge 2 1", "e 1 2"), `UCINET DL` = c("DL N=2", "data:", "0 1", "1 0"),
    JSON = "{\"nodes\": [1, 2]}", GDF = c("nodedef>name,label", "a,b")
  )
  for (name in names(starts)) expect_error(read_as(starts[[name]], ".txt"), name)
  path <- withr::local_tempfile(fileext = ".XLSX")
  writeBin(as.raw(c(80, 75, 3, 4, 0)), path)
  expect_error(as_graphs(path), "Excel.*reader")
  ring <- igraph::make_ring(5)
  forms <- list(
    ring, ring[], as.data.frame(as.matrix(ring[])), igraph::as_data_frame(ring), as_graphs(ring)
  )
  through <- function(reader) graph_spectra(graph_files(path, reader = reader), 1)
  for (form in forms) {
    expect_close(as.matrix(through(function(path) form)), 2, 1e-10)
  }
  for (reader in list(function(path) stop("no"), function(path) warning("no"), function(path) 1)) {
    expect_error(through(reader), "XLSX", class = "graphmean_error_incomplete")
  }
})

test_that("a file whose name is no valid text, or that is cut short, costs only itself", {
  skip_on_os(c("windows", "mac"))
  folder <- withr::local_tempdir()
  writeLines(c("1,2", "2,3", "1,3"), paste0(folder, "/caf\xe9.csv"))
  path <- file.path(folder, "cut.csv.gz")
  withr::with_connection(list(packed = gzfile(path, "w")), writeLines(paste0(1:5000, ",1"), packed))
  writeBin(readBin(path, "raw", file.size(path) %/% 2), path)
  error <- expect_error(graph_spectra(folder, 1), "cut", class = "graphmean_error_incomplete")
  expect_close(as.matrix(error$spectra), 2, 1e-10)
})

test_that("text past the limit is refused unread", {
  skip_on_cran()
  skip_on_os("windows")
  path <- withr::local_tempfile(fileext = ".csv")
  withr::with_connection(list(hollow = file(path, "wb")), {
    seek(hollow, 2^31, rw = "write")
    writeLines("", hollow)
  })
  expect_error(as_graphs(path), "2 GB")
})

test_that("files described by version 0.1.0 are still read", {
  path <- local_text_file(c("a,b,c,d", "1,2,0,9", "2,3,0,1"))
  saved <- structure(class = "graph_file", list(
    path = path, shown = path, format = NULL,
    text = list(header = NULL, comment = NULL, encoding = NULL), columns = c(1, 2, 4),
    rules = list(threshold = 5, density = NULL, symmetrize = NULL)
  ))
  expect_identical(edge_set(as_graphs(list(saved))[[1]]), "1 2")
  expect_close(as.matrix(graph_spectra(saved, 1)), 1, 1e-10)
})

test_that("a long file of numbers is read by the same rules as a short one", {
  rows <- paste0(1:3000, ",", 2:3001)
  expected <- edge_set(igraph::graph_from_edgelist(cbind(paste(1:3000), paste(2:3001)), FALSE))
  forms <- list(
    rows, c("A title", "", "from,to", rows), paste0(c("A title", "from,to", rows), "\r\r"),
    c("A title\rfrom,to", rows), append(rows, c("# a note", ","), 2000), chartr(",", "\t", rows),
    c("from,to", append(rows, "from,to", 2000)), replace(rows, 2000, "2e+03,2001.0")
  )
  for (lines in forms) expect_setequal(read_edges(lines), expected)
})

test_that("a wide matrix is read by the same rules as a narrow one", {
  labels <- sprintf("left_hemisphere_region_%03d", 1:200)
  graph <- igraph::set_vertex_attr(igraph::make_ring(200), "name", value = labels)
  for (labelled in c(TRUE, FALSE)) {
    lines <- capture.output(write.csv(as.matrix(graph[]), row.names = labelled))
    for (form in list(lines, gsub('"', "", lines), c("A title", lines), c(lines, "# a note"))) {
      expect_identical(read_edges(form), edge_set(graph))
    }
    expect_error(read_edges(lines[-50]), "two-mode")
  }
})

test_that("a long file of words is read by the same rules as a short one", {
  rows <- paste0("p", 1:3000, ",p", 2:3001)
  expected <- read_edges(c(rows, "# a note"))
  expect_length(expected, 3000)
  forms <- list(
    rows, append(rows, c("# a, note", "#note", ",", " "), 2000),
    append(rows, "from,to", 2000), sub(",", ", ", rows), paste0(rows, ",")
  )
  for (lines in forms) expect_setequal(read_edges(c("from,to", lines)), expected)
  spaced <- replace(chartr(",", " ", rows), 2000, "p2000\tp2001")
  expect_setequal(read_edges(c("from to", spaced)), expected)
  expect_true("a\"b p1" %in% read_edges(c("from,to", rows, "p1,\"a\"\"b\"")))
  expect_true("caf<e9> p1" %in% read_edges(c("from,to", rows, "p1,caf\xe9")))
  weighted <- c("# a note", "from, to, FA", paste0(rows, ",2"), "", "p1,p9,x")
  expect_error(read_edges(weighted, weight = "FA"), '"x" on line 3004')
})
