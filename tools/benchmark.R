# Times every public function beside the best that an R user has otherwise, and prints the tables of
# vignette("performance"). Use a quiet Linux machine:
#
#   Rscript tools/benchmark.R [spectra] [jobs] [scaling] [files] [formats]
source("tools/setup.R")
source("tools/benchmark-helpers.R")
install_missing(any_version("RSpectra", "igraphdata", "knitr", "callr"))
library(graphmean)
options(graphmean.threads = 2)

# Each case is a rank and a sample.
spectra_cases <- alist(
  "3,000 of 70 vertices" = list(5, times(3000, igraph::sample_gnp(70, 0.25))),
  "Blocks, 800 vertices" = list(4, block_sample(40, 800, 4, 60)),
  "The same, weighted" = list(4, lapply(block_sample(40, 800, 4, 60), with_weights)),
  "Dense, 1,500 vertices" = list(3, block_sample(6, 1500, 3, 450)),
  "Complete, weighted, 400 vertices" = list(6, times(20, {
    series <- matrix(stats::rnorm(1200), 200)[, rep(1:6, length.out = 400)] + stats::rnorm(8e4)
    igraph::graph_from_adjacency_matrix(stats::cor(series), "upper", weighted = TRUE, diag = FALSE)
  })),
  "Airports (real), 755 vertices" = list(6, real_sample(60, "USairports")),
  "Yeast proteins (real), 2,617 vertices" = list(10, real_sample(30, "yeast")),
  "Hubs, 30,000 vertices" = list(8, times(8, igraph::sample_pa(3e4, 1, 4, directed = FALSE))),
  "Geometric, 5,000 vertices" = list(8, times(16, igraph::sample_grg(5000, 0.035))),
  "Into the bulk, 3,000 vertices" = list(15, block_sample(12, 3000, 3, 30)),
  "One of 1,000,000 vertices" = list(4, block_sample(1, 1e6, 4, 20))
)

spectra_section <- function() {
  table_of(spectra_cases, function(case) {
    case <- eval(case)
    rank <- case[[1]]
    graphs <- case[[2]]
    matrices <- lapply(graphs, sparse_adjacency)
    peer <- tuned_peer(matrices, rank)
    stopifnot(
      max(abs(as.matrix(graph_spectra(matrices, rank)) - peer$values)) <= 2e-8 * max(peer$values)
    )
    theirs <- function(x, ...) measure(rspectra_loop(x, rank, peer$tolerance, ...))$seconds
    ours <- function(x, threads = 2) {
      force(x)
      withr::local_options(graphmean.threads = threads)
      measure(graph_spectra(x, rank))$seconds
    }
    ratio <- function(x, ...) theirs(force(x), ...) / ours(x)
    ready <- theirs(matrices)
    sparse <- ours(matrices)
    dense <- if (igraph::vcount(graphs[[1]]) <= 1500) lapply(graphs, dense_adjacency)
    paths <- vapply(utils::head(graphs, 300), edge_file, "")
    list(
      Rank = rank, Seconds = sparse, "Sparse, 1 thread" = ready / ours(matrices, 1),
      Sparse = ready / sparse, igraph = ready / ours(graphs),
      Dense = if (is.null(dense)) "" else ratio(dense), Files = ratio(paths, read_adjacency)
    )
  })
}

# Each job is a call of ours, then the name and call of its peer, if it has one.
jobs <- alist(
  "`frechet_mean()`, from the kernel" = c(frechet_mean(small, 4), RSpectra = small_peer()),
  "The same, from igraph" = c(frechet_mean(igraphs, 4), RSpectra = igraphs_peer()),
  "The same, rank chosen" = c(frechet_mean(small), RSpectra = small_peer()),
  "The same, large" = c(frechet_mean(large, 4), RSpectra = large_peer()),
  "The same, weighted" = c(frechet_mean(weighted, 4), RSpectra = weighted_peer()),
  "`frechet_mean()` of hubs, from the model" = c(frechet_mean(hubs, 8), RSpectra = hubs_peer()),
  "`frechet_mean()` of yeast, a consensus" = c(frechet_mean(yeast, 10), RSpectra = yeast_peer()),
  "`frechet_median()`" = c(frechet_median(small, 4), RSpectra = small_peer()),
  "`frechet_variance()`" = c(frechet_variance(small, 4), RSpectra = small_peer()),
  "`choose_rank()`" = c(choose_rank(small), RSpectra = small_peer()),
  "`spectral_distance()`" = c(spectral_distance(small, rank = 4), RSpectra = small_peer()),
  "`frechet_kmeans()`, 1 to 4 clusters" = c(frechet_kmeans(small, 1:4, 4), RSpectra = small_peer()),
  "`frechet_sweep()`, 5 densities" = c(
    frechet_sweep(weighted, x > 0.5, density = 1:5 / 100, rank = 4)
  ),
  "`frechet_regression()`, 101 graphs predicted" = c(
    predict(frechet_regression(small ~ x, rank = 4), data.frame(x = 0:100 / 100))
  ),
  "`frechet_regression()`, 2,000 spectra" = c(
    frechet_regression(many ~ z), lm = lm(as.matrix(many) ~ z)
  ),
  "The same, local" = c(frechet_regression(many ~ z, method = "local")),
  "`anova()` of it" = c(anova(fit)),
  "`predict()` of it, with intervals" = c(predict(fit, interval = "prediction")),
  "`frechet_test()`, 2,000 spectra" = c(frechet_test(many, z > 0.5)),
  "`pairwise_frechet_test()`, 5 groups of those" = c(pairwise_frechet_test(many, gl(5, 400))),
  "`frechet_changepoint()` of those" = c(frechet_changepoint(many)),
  "`frechet_segments()` of those" = c(frechet_segments(many)),
  "`simulate()`, 50 graphs from a mean" = c(simulate(centre, 50)),
  "`simulate()`, 200 graphs from a kernel" = c(
    simulate(block_kernel(800, 4, 60), 200),
    igraph = times(200, igraph_draw(block_kernel(800, 4, 60)))
  ),
  "The same, 4 large graphs" = c(simulate(kernel, 4), igraph = times(4, igraph_draw(kernel))),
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
  ready <- function(graphs) lapply(graphs, sparse_adjacency)
  igraphs <- block_sample(40, 800, 4, 60)
  small <- ready(igraphs)
  large <- ready(block_sample(8, 8e4, 4, 20))
  weighted <- ready(lapply(igraphs, with_weights))
  hubs <- ready(times(20, igraph::sample_pa(1e4, 1, 4, directed = FALSE)))
  yeast <- lapply(ready(real_sample(30, "yeast")), `dimnames<-`, list(1:2617, 1:2617))
  z <- stats::runif(2000)
  many <- as_graph_spectra(
    outer(sin(6 * z), c(60, 40, 30, 20), "+") + stats::rnorm(8000), 800, 24000
  )
  ids <- function(count) sample.int(count, 5e6, replace = TRUE)
  list(
    small = small, large = large, weighted = weighted, hubs = hubs, yeast = yeast,
    igraphs = igraphs, igraphs_peer = tuned_loop(igraphs, 4, sparse_adjacency),
    small_peer = tuned_loop(small, 4), large_peer = tuned_loop(large, 4),
    weighted_peer = tuned_loop(weighted, 4), hubs_peer = tuned_loop(hubs, 8),
    yeast_peer = tuned_loop(yeast, 10), z = z, many = many,
    path = edge_file(block_sample(1, 8e4, 4, 20)[[1]]),
    x = stats::runif(40), fit = frechet_regression(many ~ z), centre = frechet_mean(small, 4),
    kernel = block_kernel(8e4, 4, 20), matrices = lapply(small, as.matrix),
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
  hubs <- function(vertices) times(4, igraph::sample_pa(vertices, 1, 5, directed = FALSE))
  samples <- alist(
    "Blocks: 4 of 10,000 vertices" = block_sample(4, 1e4, 5, 20),
    "40 of 10,000 vertices" = block_sample(40, 1e4, 5, 20),
    "4 of 10,000 vertices, degree 200" = block_sample(4, 1e4, 5, 200),
    "4 of 100,000 vertices" = block_sample(4, 1e5, 5, 20),
    "4 of 1,000,000 vertices" = block_sample(4, 1e6, 5, 20),
    "Hubs: 4 of 10,000 vertices" = hubs(1e4), "4 of 100,000 vertices" = hubs(1e5),
    "4 of 1,000,000 vertices" = hubs(1e6)
  )
  table_of(samples, function(sample) {
    graphs <- eval(sample, list(hubs = hubs))
    spectra <- measure(graph_spectra(graphs, 5))
    mean <- measure(fit <- frechet_mean(graphs, 5))
    c(
      "Spectra, seconds" = spectra$seconds, "Mean, seconds" = mean$seconds,
      "Mean, MB" = mean$megabytes, "Gap over standard error" = fit$gap / fit$standard_error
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
      cost <- function(expr) c(system.time(expr)[["elapsed"]], process_megabytes("VmHWM"))
      costs <- c(
        cost(spectra <- graphmean::graph_spectra(paths, 4)), cost(graphmean::frechet_mean(spectra))
      )
      stats::setNames(costs, c("Spectra, seconds", "Peak MB", "Then a mean, seconds", "Peak MB"))
    }, list(paths))
  })
}

# Each format is a writer of a weighted graph, and the peer's reader.
formats <- list(
  "Edge list" = list(edge_file, read_adjacency),
  "The same, with words as ids" = list(
    function(graph, path) {
      edge_file(igraph::set_vertex_attr(graph, "name", value = paste0("p", igraph::V(graph))), path)
    },
    read_adjacency
  ),
  "Dense matrix" = list(
    function(graph, path) data.table::fwrite(as.data.frame(dense_adjacency(graph)), path),
    function(path) as.matrix(data.table::fread(path))
  ),
  "Matrix Market" = list(
    function(graph, path) Matrix::writeMM(sparse_adjacency(graph), path),
    function(path) methods::as(methods::as(Matrix::readMM(path), "generalMatrix"), "CsparseMatrix")
  ),
  Pajek = igraph_format("pajek"), GraphML = igraph_format("graphml"), GML = igraph_format("gml")
)

formats_section <- function() {
  sizes <- c("100 of 300 vertices" = 300, "10 of 3,000 vertices" = 3000)
  graphs <- lapply(sizes, function(vertices) with_weights(block_sample(1, vertices, 4, 20)[[1]]))
  table_of(formats, function(format) {
    lapply(graphs, function(graph) {
      path <- withr::local_tempfile()
      format[[1]](graph, path)
      paths <- rep(path, 30000 / igraph::vcount(graph))
      peer <- tuned_loop(paths, 4, format[[2]])
      measure(peer())$seconds / measure(graph_spectra(paths, 4))$seconds
    })
  })
}

sections <- commandArgs(trailingOnly = TRUE)
if (length(sections) == 0) sections <- c("spectra", "jobs", "scaling", "files", "formats")
for (section in sections) {
  set.seed(1)
  print(get(paste0(section, "_section"))())
}
