# The clock, the inputs and the peers of benchmark.R.

# Otherwise a call reuses what earlier ones freed, and seems to need no memory.
return_free_memory <- function() {
  Rcpp::cppFunction("void trim() { malloc_trim(0); }", includes = "#include <malloc.h>")()
}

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
  while (length(seconds) < 5 && sum(seconds) < 6) seconds <- c(seconds, run())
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

fastrg_draw <- function(kernel) {
  model <- fastRG::sbm(
    sum(kernel$sizes),
    B = kernel$probabilities / 2, pi = proportions(kernel$sizes),
    poisson_edges = FALSE, allow_self_loops = FALSE
  )
  fastRG::sample_igraph(model)
}

block_sample <- function(count, vertices, blocks, degree) {
  times(count, igraph_draw(block_kernel(vertices, blocks, degree)))
}

dense_adjacency <- function(graph) as.matrix(igraph::as_adjacency_matrix(graph))

dense_loop <- function(graphs) {
  lapply(graphs, function(graph) eigen(dense_adjacency(graph), TRUE, only.values = TRUE))
}

rspectra_loop <- function(graphs, rank) {
  do.call(rbind, lapply(graphs, function(graph) {
    adjacency <- igraph::as_adjacency_matrix(graph)
    RSpectra::eigs_sym(adjacency, rank, "LA", opts = list(retvec = FALSE))$values
  }))
}

# RSpectra's settings, which suit these graphs better than igraph's own.
arpack_options <- function(rank) list(ncv = max(20, 2 * rank + 1), tol = 1e-10, maxiter = 1000)
