# Saves one result of each class as a fixture, which every later version must open. Run it once for
# each release, with that release installed and the oldest igraph that the package supports.
library(graphmean)
set.seed(1)

draw <- function(x, group) {
  simulate(sbm_kernel(c(30, 30), diag(c(0.3 + 0.2 * x, 0.2 + 0.1 * group)) + 0.05))[[1]]
}
study <- data.frame(x = 1:16 / 16, group = gl(2, 1, 16))
study$graph <- Map(draw, study$x, as.integer(study$group))
spectra <- graph_spectra(study$graph, 2)

regions <- paste0("r", 1:12)
matrices <- lapply(study$x, function(x) {
  series <- matrix(stats::rnorm(600), 50) + x * matrix(stats::rnorm(100), 50)[, rep(1:2, 6)]
  stats::cor(`colnames<-`(series, regions)) - diag(12)
})
weighted <- graph_spectra(matrices, 2, lowest = 1)

saved <- list(
  study = study, spectra = spectra, bare = graph_spectra(spectra, keep = FALSE),
  scaled = graph_spectra(spectra, scale = "vertices"), graphs = as_graphs(study$graph[1:2]),
  kernel = fit_kernel(c(14, 9), 60, 400), mean = frechet_mean(spectra),
  from_sample = frechet_mean(spectra, start = "sample"), median = frechet_median(spectra),
  global = frechet_regression(spectra ~ x + group, study),
  local = frechet_regression(spectra ~ x, study, method = "local"),
  test = frechet_test(spectra, study$group), changepoint = frechet_changepoint(spectra),
  kmeans = frechet_kmeans(spectra, 2), segments = frechet_segments(spectra),
  pairwise = pairwise_frechet_test(spectra, gl(4, 4)), weighted = weighted,
  consensus = frechet_mean(weighted),
  sweep = frechet_sweep(matrices, study$group, density = 2:3 / 10, rank = 2)
)
path <- paste0("tests/testthat/fixtures/saved_", utils::packageVersion("graphmean"), ".rds")
saveRDS(saved, path, compress = "xz")
