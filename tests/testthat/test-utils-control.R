# Each job would run for far longer than the test waits.
long_jobs <- list(
  spectra = quote(graph_spectra(rep(list(igraph::make_lattice(c(400, 400))), 400), 30)),
  one_graph = quote(graph_spectra(igraph::make_lattice(c(700, 700)), 100)),
  rank = quote(choose_rank(rep(list(igraph::make_lattice(c(400, 400))), 400))),
  kernel = quote(fit_kernel(200:1, 5e4, 5e6)),
  refinement = quote(graph_from_spectrum(seq(12, 8, length.out = 40), 3e5)),
  prediction = quote(predict(fit, data.frame(x = runif(3000)))),
  simulation = quote(simulate(centre, 3000)),
  bandwidth = quote(frechet_regression(spectra[rep(1:200, 400)] ~ runif(8e4), method = "local")),
  anova = quote(
    anova(frechet_regression(spectra[rep(1:200, 20)] ~ runif(4000)), permutations = 1e7)
  ),
  test = quote(frechet_test(spectra[rep(1:200, 20)], gl(2, 2000), permutations = 1e7)),
  changepoint = quote(frechet_changepoint(spectra[rep(1:200, 20)], replicates = 1e7)),
  bootstrap = quote(confint(centre, replicates = 1e7))
)

test_that("every long call shows progress, stops at an interrupt, and leaves R sound", {
  skip_on_cran()
  skip_on_os("windows")
  skip_if_not_installed("callr")
  set.seed(1)
  session <- callr::r_session$new()
  withr::defer(session$close())
  session$run(function(spectra) {
    library(graphmean)
    options(graphmean.threads = 2)
    x <- runif(200)
    fits <- list(fit = frechet_regression(spectra ~ x), centre = frechet_median(spectra))
    list2env(c(fits, list(spectra = spectra)), globalenv())
    NULL
  }, list(noisy_spectra(200)))
  for (name in names(long_jobs)) {
    started <- withr::local_tempfile()
    session$call(function(job, started) {
      # Only the C++ core's poll reports progress, so the job is then in its middle.
      suppressMessages(trace(
        "cli_progress_update", bquote(file.create(.(started))),
        where = asNamespace("cli"), print = FALSE
      ))
      outcome <- tryCatch(eval(job, globalenv()), interrupt = function(signal) "interrupted")
      list(outcome, c(as.matrix(graph_spectra(rep(list(igraph::make_full_graph(200)), 2), 1))))
    }, list(long_jobs[[name]], started))
    while (!file.exists(started) && session$poll_process(50) == "timeout") next
    session$interrupt()
    expect_identical(session$poll_process(60000), "ready", info = name)
    expect_equal(session$read()$result, list("interrupted", c(199, 199)), info = name)
  }
})

test_that("R survives interrupts that land while graphs are being fetched", {
  skip_on_cran()
  skip_on_os("windows")
  skip_if_not_installed("callr")
  outcomes <- callr::r(function() {
    options(graphmean.threads = 2)
    graphs <- rep(list(igraph::sample_gnm(2000, 2e5)), 1e4)
    graphmean::graph_spectra(graphs[1:2], 1)
    # system() ignores interrupts while it waits for its shell, and so could lose this one.
    signal <- sprintf("sleep 0.1; kill -INT %d", Sys.getpid())
    replicate(30, tryCatch(
      withr::with_connection(list(shell = pipe(signal, "r")), graphmean::graph_spectra(graphs, 1)),
      interrupt = function(signal) "interrupted"
    ))
  }, timeout = 300)
  expect_identical(outcomes, rep("interrupted", 30))
})

test_that("an error while other threads work stops the call cleanly", {
  set.seed(2)
  graphs <- block_graphs(40)
  expect_error(graph_spectra(replace(graphs, 30, list(matrix(2, 3, 4))), 2), "Graph 30")
  expect_close(as.matrix(graph_spectra(graphs, 2)), dense_spectra(graphs, 2), 1e-7)
})

test_that("a forked child can use threads after its parent has", {
  skip_on_cran()
  skip_on_os("windows")
  set.seed(3)
  graphs <- block_graphs(6)
  here <- as.matrix(graph_spectra(graphs, 2))
  there <- parallel::mclapply(1:2, function(i) as.matrix(graph_spectra(graphs, 2)), mc.cores = 2)
  expect_identical(there, list(here, here))
})

test_that("the options are checked", {
  ring <- igraph::make_ring(5)
  withr::with_options(
    list(graphmean.threads = 0), expect_error(graph_spectra(ring), "graphmean.threads")
  )
  withr::with_options(
    list(graphmean.memory = "a"), expect_error(graph_spectra(ring), "graphmean.memory")
  )
})
