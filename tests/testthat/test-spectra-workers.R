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

test_that("a worker that dies loses only its own files", {
  paths <- local_graph_files(lapply(3:18, igraph::make_full_graph))
  workers <- local_workers()
  parallel::clusterEvalQ(workers, suppressMessages(trace(
    "read_graph_file", quote(if (basename(file$path) == "16.rds") tools::pskill(Sys.getpid(), 9)),
    where = asNamespace("graphmean"), print = FALSE
  )))
  error <- quietly(tryCatch(graph_spectra(paths, 1), graphmean_error_incomplete = identity))
  expect_match(conditionMessage(error), "lost with its worker")
  expect_true(16 %in% error$failed && length(error$failed) <= 4)
  quietly(future::plan(future::sequential))
  all <- c(error$spectra, graph_spectra(paths[error$failed], 1))
  expect_close(as.matrix(all[basename(paths)]), 2:17, 1e-10)
})
