# The clock, the inputs and the peers of benchmark.R.

# Otherwise a call reuses what earlier ones freed, and seems to need no memory.
return_free_memory <- local({
  trim <- NULL
  function() {
    if (is.null(trim)) {
      trim <<- Rcpp::cppFunction(
        "void trim() { malloc_trim(0); }", includes = "#include <malloc.h>"
      )
    }
    trim()
  }
})

process_megabytes <- function(field) {
  line <- grep(field, readLines("/proc/self/status"), value = TRUE)
  as.numeric(gsub("\\D", "", line)) / 1000
}

# The least time of up to five runs, and how far the first raised the process's resident memory.
measure <- function(expr, env = parent.frame()) {
  expr <- substitute(expr)
  run <- function() {
    start <- Sys.time()
    suppressMessages(eval(expr, env))
    as.numeric(Sys.time() - start, units = "secs")
  }
  gc()
  return_free_memory()
  cat("5", file = "/proc/self/clear_refs")
  before <- process_megabytes("VmRSS")
  seconds <- run()
  megabytes <- process_megabytes("VmHWM") - before
  while (length(seconds) < 5 && sum(seconds) < 1.5) seconds <- c(seconds, run())
  list(seconds = min(seconds), megabytes = round(megabytes))
}

table_of <- function(cases, row) {
  text <- function(x) {
    if (is.numeric(x)) format(signif(x, 2), big.mark = ",", scientific = FALSE) else x
  }
  knitr::kable(
    do.call(rbind, lapply(cases, function(case) vapply(row(case), text, ""))),
    align = "r"
  )
}

times <- function(count, expr) eval.parent(substitute(replicate(count, expr, simplify = FALSE)))

# Three quarters of a vertex's neighbours are in its own block, and the blocks differ in density.
block_kernel <- function(vertices, blocks, degree) {
  p <- matrix(degree / 4 / vertices * blocks / (blocks - 1), blocks, blocks)
  diag(p) <- 0.75 * degree * blocks / vertices * seq(0.75, 1.25, length.out = blocks)
  graphmean::sbm_kernel(rep(round(vertices / blocks), blocks), p)
}

igraph_draw <- function(kernel) {
  igraph::sample_sbm(sum(kernel$sizes), kernel$probabilities, kernel$sizes)
}

block_sample <- function(count, vertices, blocks, degree) {
  times(count, igraph_draw(block_kernel(vertices, blocks, degree)))
}

with_weights <- function(graph) {
  igraph::set_edge_attr(graph, "weight", value = stats::rlnorm(igraph::ecount(graph)))
}

# Records of a real network from igraphdata, each of which misses a tenth of its edges.
real_sample <- function(count, name) {
  graph <- get(utils::data(list = name, package = "igraphdata", envir = environment()))
  graph <- igraph::upgrade_graph(graph)
  ends <- igraph::as_edgelist(graph, names = FALSE)
  times(count, igraph::simplify(igraph::make_graph(
    t(ends[stats::runif(nrow(ends)) < 0.9, ]),
    n = igraph::vcount(graph), directed = FALSE
  )))
}

sparse_adjacency <- function(graph) {
  igraph::as_adjacency_matrix(graph, attr = if (igraph::is_weighted(graph)) "weight")
}

dense_adjacency <- function(graph) as.matrix(sparse_adjacency(graph))

edge_file <- function(graph, path = tempfile(fileext = ".csv")) {
  data.table::fwrite(igraph::as_data_frame(graph), path, scipen = 9)
  path
}

read_adjacency <- function(path) {
  rows <- data.table::fread(path)
  weights <- if (is.null(rows$weight)) 1 else rep(rows$weight, 2)
  if (is.character(rows$from)) {
    rows <- lapply(rows[, 1:2], data.table::chmatch, unique(c(rows$from, rows$to)))
  }
  Matrix::sparseMatrix(c(rows$from, rows$to), c(rows$to, rows$from), x = weights)
}

igraph_format <- function(format) {
  list(
    function(graph, path) suppressWarnings(igraph::write_graph(graph, path, format)),
    function(path) sparse_adjacency(igraph::read_graph(path, format))
  )
}

rspectra_loop <- function(x, rank, tolerance, prepare = identity) {
  do.call(rbind, lapply(x, function(graph) {
    options <- list(retvec = FALSE, tol = tolerance)
    RSpectra::eigs_sym(prepare(graph), rank, "LA", opts = options)$values
  }))
}

# The loosest tolerance at which RSpectra is still right to 1e-8, and the values.
tuned_peer <- function(matrices, rank) {
  values <- rspectra_loop(matrices, rank, 1e-10)
  is_right <- function(tolerance) {
    max(abs(rspectra_loop(matrices, rank, tolerance) - values) / values[, 1]) < 1e-8
  }
  list(tolerance = Find(is_right, 10^-(4:10)), values = values)
}

tuned_loop <- function(x, rank, prepare = identity) {
  tolerance <- tuned_peer(lapply(x, prepare), rank)$tolerance
  function() rspectra_loop(x, rank, tolerance, prepare)
}
