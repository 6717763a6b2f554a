local_workers <- function(.envir = parent.frame()) {
  skip_on_cran()
  skip_if_not_installed("future")
  workers <- parallelly::makeClusterPSOCK(2, rscript_libs = .libPaths())
  withr::defer(for (i in 1:2) try(parallel::stopCluster(workers[i]), silent = TRUE), .envir)
  withr::defer(quietly(future::plan(future::sequential)), .envir)
  future::plan(future::cluster, workers = workers)
  workers
}

local_graph_files <- function(graphs, .envir = parent.frame()) {
  paths <- file.path(withr::local_tempdir(.local_envir = .envir), paste0(seq_along(graphs), ".rds"))
  Map(saveRDS, graphs, paths)
  paths
}

test_that("workers give the results of one process, each on one thread", {
  set.seed(1)
  paths <- local_graph_files(block_graphs(9))
  analyse <- function() {
    fit <- withr::with_seed(2, suppressMessages(frechet_mean(paths, start = "sample")))
    list(fit$spectra, igraph::as_edgelist(fit$graph))
  }
  here <- analyse()
  workers <- local_workers()
  parallel::clusterEvalQ(workers, suppressMessages(trace(
    "cpp_spectra",
    where = asNamespace("graphmean"), print = FALSE,
    exit = quote(cat(control$threads, "\n", file = file.path(tempdir(), "threads"), append = TRUE))
  )))
  expect_identical(analyse(), here)
  used <- parallel::clusterEvalQ(
    workers, unique(scan(file.path(tempdir(), "threads"), quiet = TRUE))
  )
  expect_identical(used, list(1, 1))
})

test_that("a worker that dies loses only its own batch, and a reader brings what it needs", {
  paths <- local_graph_files(lapply(3:18, igraph::make_full_graph))
  local_workers()
  rlang::local_bindings(fatal_file = "1.rds", .env = globalenv())
  reader <- function(path) {
    if (basename(path) == fatal_file) tools::pskill(Sys.getpid(), 9)
    readRDS(path)
  }
  environment(reader) <- globalenv()
  error <- quietly(tryCatch(
    graph_spectra(graph_files(paths, reader = reader), 1),
    graphmean_error_incomplete = identity
  ))
  expect_match(conditionMessage(error), "lost with its worker")
  expect_identical(error$failed, 1:2)
  quietly(future::plan(future::sequential))
  all <- c(error$spectra, graph_spectra(paths[error$failed], 1))
  expect_close(as.matrix(all[basename(paths)]), 2:17, 1e-10)
})

test_that("a worker that died while idle loses nothing", {
  paths <- local_graph_files(lapply(3:10, igraph::make_full_graph))
  workers <- local_workers()
  tools::pskill(parallel::clusterCall(workers[1], Sys.getpid)[[1]], 9)
  expect_close(as.matrix(quietly(graph_spectra(paths, 1))), 2:9, 1e-10)
})
