test_that("every result works in a new process after saveRDS()", {
  set.seed(1)
  fit_with_local_knot <- function(graphs, p) {
    knot <- 0.25
    frechet_regression(graphs ~ p + pmax(p - knot, 0), rank = 2)
  }
  p <- seq(0.1, 0.4, length.out = 10)
  graphs <- as_graphs(gnp_graphs(p))
  results <- list(
    graphs = graphs, spectra = graph_spectra(graphs, 2), kernel = fit_kernel(c(20, 9), 100, 900),
    mean = frechet_mean(graphs, 2), median = frechet_median(graphs, 2),
    regression = fit_with_local_knot(graphs, p), clusters = frechet_kmeans(graphs, 2, 2),
    test = frechet_test(graphs, gl(2, 5), rank = 2), change = frechet_changepoint(graphs, 2)
  )
  path <- withr::local_tempfile()
  saveRDS(results, path)
  use <- function(path) {
    library(graphmean)
    set.seed(2)
    r <- readRDS(path)
    built <- c(
      simulate(r$kernel), simulate(r$mean), frechet_mean(r$spectra)$graph,
      predict(r$regression, data.frame(p = 0.3))
    )
    list(
      utils::capture.output(r), lapply(built, igraph::as_edgelist), confint(r$median),
      anova(r$regression), predict(r$clusters, r$graphs), plot(r$change)$data
    )
  }
  expect_equal(in_new_process(use, path), use(path), ignore_attr = TRUE)
})

test_that("a fit does not drag its caller's environment along", {
  fit_beside_ballast <- function() {
    ballast <- runif(1e6)
    x <- ballast[1:20]
    spectra <- noisy_spectra(20)
    formula <- spectra ~ poly(x, 2)
    list(frechet_regression(formula), do.call(frechet_regression, list(formula, list(x = x))))
  }
  expect_lt(length(serialize(fit_beside_ballast(), NULL)), 1e5)
})
