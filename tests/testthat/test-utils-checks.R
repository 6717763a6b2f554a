# A valid call of every export and of every method with arguments of its own.
valid_calls <- function() {
  set.seed(1)
  p <- seq(0.2, 0.5, length.out = 8)
  graphs <- gnp_graphs(p, 30)
  spectra <- graph_spectra(graphs, 2)
  kernel <- sbm_kernel(c(5, 5), diag(2))
  centre <- frechet_mean(spectra)
  fit <- frechet_regression(spectra ~ p)
  table <- data.frame(from = 1:4, to = 2:5, id = 1:2, t = 1:4)
  call <- function(f, ...) list(f = f, arguments = list(...))
  list(
    call("as_graph_spectra", values = rbind(2:1, 3:2), vertices = 9, edges = 9),
    call("as_graphs", x = graphs), call("choose_rank", x = graphs),
    call("expected_spectrum", kernel = kernel),
    call("fit_kernel", target = c(9, 5), vertices = 50, edges = 200),
    call("frechet_changepoint", x = spectra), call("frechet_kmeans", x = spectra, centers = 2),
    call("frechet_mean", x = spectra), call("frechet_median", x = spectra),
    call("frechet_regression", formula = spectra ~ p, method = "local"),
    call("frechet_test", x = spectra, groups = gl(2, 4)), call("frechet_variance", x = spectra),
    call("frechet_segments", x = spectra), call("frechet_sweep", x = spectra, groups = gl(2, 4)),
    call("pairwise_frechet_test", x = spectra, groups = gl(2, 4)),
    call("simulate.frechet_regression", fit, newdata = data.frame(p = 0.3)),
    call("graph_files", paths = "a.csv"),
    call("graph_from_spectrum", target = c(9, 5), vertices = 50),
    call("graph_spectra", x = graphs),
    call("graphs_from_edges", edges = table, by = "id", time = "t", window = 2),
    call("sbm_kernel", sizes = c(5, 5), probabilities = diag(2)),
    call("spectral_distance", x = spectra, y = spectra),
    call("simulate.sbm_kernel", kernel), call("simulate.frechet_mean", centre),
    call("confint.frechet_mean", centre), call("plot.frechet_mean", centre),
    call("predict.frechet_regression", fit, type = "spectrum"),
    call("anova.frechet_regression", fit),
    call("confint.frechet_regression", fit), call("tidy.frechet_regression", fit),
    call("augment.frechet_regression", fit), call("plot.frechet_regression", fit, type = "graphs"),
    call("predict.frechet_kmeans", frechet_kmeans(spectra, 2))
  )
}

bad_values <- list(
  null = NULL, missing = NA, infinite = Inf, negative = -1, long = c(1, 2, 1, 2, 1), type = sum
)

# Where one of the bad values is in fact a good one.
is_good_value <- function(f, argument, kind) {
  default <- formals(get(f))[argument]
  good <- list(
    negative = c("threshold", "seed", "target", "values", "at", "subset"),
    long = c("parm", "values", "at", "subset", if (f == "frechet_sweep") "rank"), type = "reader",
    null = c("subset", "weights", "na.action", "cluster", "edges")
  )
  (kind == "null" && is.null(default[[1]])) || argument %in% good[[kind]]
}

error_message <- function(f, arguments) {
  tryCatch(is.null(quietly(do.call(f, arguments))), error = conditionMessage)
}

test_that("every export is covered", {
  covered <- vapply(valid_calls(), `[[`, "", "f")
  expect_setequal(
    setdiff(getNamespaceExports("graphmean"), covered), c("tidy", "glance", "augment")
  )
})

test_that("each bad argument gets an error that names it", {
  for (call in valid_calls()) {
    expect_false(error_message(call$f, call$arguments), info = call$f)
    # Like broom's, the tidiers ignore further arguments.
    misspelt <- error_message(call$f, c(call$arguments, misspelt = 1))
    expect_match(
      paste(misspelt), if (grepl("^(tidy|augment)", call$f)) "FALSE" else "misspelt", info = call$f
    )
    arguments <- setdiff(names(formals(get(call$f))), "...")
    if (!nzchar(rlang::names2(call$arguments)[1])) arguments <- arguments[-1]
    for (argument in arguments) {
      for (kind in names(bad_values)) {
        result <- error_message(call$f, replace(call$arguments, argument, bad_values[kind]))
        names_it <- grepl(paste0("`", argument, "`"), result, fixed = TRUE)
        expect_true(
          names_it || (isFALSE(result) && is_good_value(call$f, argument, kind)),
          info = paste(call$f, argument, kind, result)
        )
      }
    }
  }
})

test_that("huge requests are refused before they allocate, even under a memory cap", {
  skip_on_cran()
  skip_on_os(c("windows", "mac"))
  script <- local_text_file(deparse(quote({
    library(graphmean)
    ring <- igraph::make_ring(1e6)
    small <- frechet_mean(igraph::make_ring(9), 1)
    requests <- expression(
      graph_spectra(ring, 1000), graph_spectra(ring, 1e6), graph_from_spectrum(1e4, 1e7),
      simulate(sbm_kernel(1e7, 0.5)), simulate(sbm_kernel(9, 0.5), 1e12), simulate(small, 1e9),
      sbm_kernel(1e12, 0.5), fit_kernel(1e4:1, 1e6, 1e9),
      spectral_distance(as_graph_spectra(matrix(1, 1e6), 9, 9)),
      graphs_from_edges(cbind(1, 2, c(0, 1e12)), time = 3, window = 1)
    )
    for (request in requests) {
      cat(tryCatch(eval(request), graphmean_error = function(e) "refused\n"))
    }
  })), ".R")
  command <- paste(
    "ulimit -v 3000000;", shQuote(file.path(R.home("bin"), "Rscript")), shQuote(script)
  )
  withr::local_envvar(
    R_LIBS = paste(.libPaths(), collapse = ":"), R_TESTS = "", OPENBLAS_NUM_THREADS = 1
  )
  expect_identical(system(command, intern = TRUE), rep("refused", 10))
})

test_that("errors come from the function that the user called", {
  error <- expect_error(frechet_mean(list(matrix(2, 3, 4))), class = "graphmean_error")
  expect_identical(conditionCall(error)[[1]], quote(frechet_mean))
})
