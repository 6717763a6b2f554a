# Times every public function beside the best that an R user has otherwise, and prints the tables of
# vignette("performance"). Use a quiet Linux machine:
#
#   Rscript tools/benchmark.R [spectra] [jobs] [scaling] [files]
source("tools/setup.R")
source("tools/benchmark-helpers.R")
install_missing(any_version("RSpectra", "fastRG", "NetworkDistance", "knitr", "callr"))
library(graphmean)
options(graphmean.threads = 2)

spectra_section <- function() {
  cases <- list(
    "3,000 of 70 vertices" = list(5, function() times(3000, igraph::sample_gnp(70, 0.25))),
    "Blocks, 800 vertices" = list(4, function() block_sample(40, 800, 4, 60)),
    "Dense, 1,500 vertices" = list(3, function() block_sample(6, 1500, 3, 450)),
    "Hubs, 30,000 vertices" = list(
      8, function() times(8, igraph::sample_pa(3e4, 1, 4, directed = FALSE))
    ),
    "Geometric, 5,000 vertices" = list(8, function() times(16, igraph::sample_grg(5000, 0.035))),
    "Mixed, 100 to 30,000 vertices" = list(3, function() {
      unlist(
        lapply(sample(round(100 * 300^(0:23 / 23))), function(n) block_sample(1, n, 3, 24)), FALSE
      )
    }),
    "Into the bulk, 3,000 vertices" = list(15, function() block_sample(12, 3000, 3, 30)),
    "One of 1,000,000 vertices" = list(4, function() block_sample(1, 1e6, 4, 20))
  )
  table_of(cases, function(case) {
    rank <- case[[1]]
    graphs <- case[[2]]()
    ours <- measure(values <- as.matrix(graph_spectra(graphs, rank)))
    alone <- withr::with_options(list(graphmean.threads = 1), measure(graph_spectra(graphs, rank)))
    loop <- measure(expected <- rspectra_loop(graphs, rank))
    stopifnot(max(abs(values - expected)) <= 1e-8 * max(expected))
    which <- list(pos = "LA", howmany = rank)
    arpack <- measure(
      lapply(graphs, igraph::spectrum, which = which, options = arpack_options(rank))
    )
    c(
      Rank = rank, Seconds = ours$seconds, MB = ours$megabytes, "RSpectra MB" = loop$megabytes,
      "vs RSpectra" = loop$seconds / ours$seconds, "on 1 thread" = loop$seconds / alone$seconds,
      "vs igraph" = arpack$seconds / ours$seconds
    )
  })
}

# Each job is a call of ours, then the names and calls of its peers.
jobs <- alist(
  "`frechet_mean()`, rank chosen" = c(frechet_mean(small), "dense eigenvalues" = dense_loop(small)),
  "`frechet_mean()`" = c(frechet_mean(small, 4), "RSpectra loop" = rspectra_loop(small, 4)),
  "`frechet_mean()`, large" = c(frechet_mean(large, 4), "RSpectra loop" = rspectra_loop(large, 4)),
  "`frechet_median()`" = c(frechet_median(small, 4), "RSpectra loop" = rspectra_loop(small, 4)),
  "`frechet_variance()`" = c(frechet_variance(small, 4), "RSpectra loop" = rspectra_loop(small, 4)),
  "`choose_rank()`" = c(choose_rank(small), "dense eigenvalues" = dense_loop(small)),
  "`spectral_distance()`" = c(
    spectral_distance(small[1:6], rank = 4),
    NetworkDistance = NetworkDistance::nd.dsd(matrices[1:6], type = "Adj")
  ),
  "`frechet_regression()`, 101 graphs predicted" = c(
    predict(frechet_regression(small ~ x, rank = 4), data.frame(x = 0:100 / 100)),
    "dense eigenvalues" = dense_loop(small[c(1:40, 1:40, 1:40, 1:21)])
  ),
  "`frechet_regression()`, 2,000 spectra" = c(
    frechet_regression(many ~ z),
    lm = lm(as.matrix(many) ~ z)
  ),
  "The same, local" = c(frechet_regression(many ~ z, method = "local")),
  "`anova()` of it" = c(anova(fit)),
  "`confint()` of it" = c(confint(fit)),
  "`frechet_test()`, 2,000 spectra" = c(frechet_test(many, z > 0.5)),
  "`frechet_changepoint()`, 2,000 spectra" = c(frechet_changepoint(many)),
  "`frechet_kmeans()`" = c(frechet_kmeans(small, 3, 4), "RSpectra loop" = rspectra_loop(small, 4)),
  "`simulate()`, 50 graphs from a mean" = c(simulate(centre, 50)),
  "`confint()` of a mean" = c(confint(centre)),
  "`simulate()`, 200 small graphs" = c(
    simulate(block_kernel(800, 4, 60), 200),
    igraph = times(200, igraph_draw(block_kernel(800, 4, 60)))
  ),
  "`simulate()`, 4 large graphs" = c(
    simulate(kernel, 4),
    igraph = times(4, igraph_draw(kernel)), fastRG = times(4, fastrg_draw(kernel))
  ),
  "`expected_spectrum()`, 4 blocks" = c(expected_spectrum(kernel)),
  "`fit_kernel()`, 20 blocks" = c(fit_kernel(seq(90, 30, length.out = 20), 4000, 1.6e5)),
  "`graph_from_spectrum()`, large" = c(graph_from_spectrum(expected_spectrum(kernel), 8e4, 8e5)),
  "`as_graph_spectra()`, 2,000 spectra" = c(as_graph_spectra(as.matrix(many), 800, 24000)),
  "`as_graphs()`, 40 matrices" = c(
    as_graphs(matrices),
    igraph = lapply(matrices, igraph::graph_from_adjacency_matrix, mode = "undirected")
  ),
  "`as_graphs()`, a CSV of 800,000 edges" = c(
    as_graphs(graph_files(path)),
    "fread, igraph" = igraph::graph_from_data_frame(data.table::fread(path), directed = FALSE)
  ),
  "`graphs_from_edges()`, 5 million rows" = c(
    graphs_from_edges(rows, by = "id"),
    "split, igraph" = lapply(split(rows[1:2], rows$id), function(part) {
      igraph::simplify(igraph::graph_from_data_frame(part, directed = FALSE))
    })
  )
)

job_inputs <- function() {
  small <- block_sample(40, 800, 4, 60)
  large <- block_sample(8, 8e4, 4, 20)
  z <- stats::runif(2000)
  many <- as_graph_spectra(
    outer(sin(6 * z), c(60, 40, 30, 20), "+") + stats::rnorm(8000), 800, 24000
  )
  path <- tempfile(fileext = ".csv")
  utils::write.csv(igraph::as_data_frame(large[[1]]), path, row.names = FALSE)
  ids <- function(count) sample.int(count, 5e6, replace = TRUE)
  list(
    small = small, large = large, z = z, many = many, path = path, x = stats::runif(40),
    fit = frechet_regression(many ~ z), centre = frechet_mean(small, 4),
    kernel = block_kernel(8e4, 4, 20), matrices = lapply(small, dense_adjacency),
    rows = data.frame(from = ids(3000), to = ids(3000), id = ids(200))
  )
}

jobs_section <- function() {
  inputs <- job_inputs()
  table_of(jobs, function(job) {
    results <- lapply(as.list(job)[-1], function(call) measure(eval(call, inputs)))
    ours <- results[[1]]
    ratios <- vapply(results[-1], function(peer) peer$seconds / ours$seconds, 0)
    against <- toString(sprintf("%s× %s", signif(ratios, 2), names(ratios)))
    list(Seconds = ours$seconds, MB = ours$megabytes, "Speed against" = against)
  })
}

scaling_section <- function() {
  sizes <- list(
    "10 of 10,000 vertices" = c(10, 1e4), "100 of 10,000 vertices" = c(100, 1e4),
    "10 of 10,000 vertices, degree 200" = c(10, 1e4, 200),
    "10 of 100,000 vertices" = c(10, 1e5), "10 of 1,000,000 vertices" = c(10, 1e6)
  )
  table_of(sizes, function(size) {
    graphs <- block_sample(size[1], size[2], 5, c(size, 20)[3])
    spectra <- measure(graph_spectra(graphs, 5))
    mean <- measure(fit <- frechet_mean(graphs, 5))
    c(
      "Spectra, seconds" = spectra$seconds, "Mean, seconds" = mean$seconds,
      "Mean, MB" = mean$megabytes, Gap = fit$gap,
      "RSpectra, seconds" = measure(rspectra_loop(graphs, 5))$seconds
    )
  })
}

files_section <- function() {
  paths <- tempfile(rep("graph", 1000), fileext = ".txt")
  for (path in paths) igraph::write_graph(block_sample(1, 2000, 4, 20)[[1]], path, "edgelist")
  table_of(list("100 files" = paths[1:100], "1,000 files" = paths), function(paths) {
    callr::r(function(paths) {
      source("tools/benchmark-helpers.R")
      options(graphmean.threads = 2)
      seconds <- system.time(graphmean::frechet_mean(paths, 4))[["elapsed"]]
      c(Seconds = seconds, "Peak MB of the process" = process_megabytes("VmHWM"))
    }, list(paths))
  })
}

sections <- commandArgs(trailingOnly = TRUE)
for (section in if (length(sections) > 0) sections else c("spectra", "jobs", "scaling", "files")) {
  set.seed(1)
  print(get(paste0(section, "_section"))())
}
