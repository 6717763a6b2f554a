block_graphs <- function(count, size = 50, within = c(0.5, 0.3), between = 0.05) {
  p <- matrix(between, length(within), length(within))
  diag(p) <- within
  sizes <- rep(size, length(within))
  replicate(count, igraph::sample_sbm(sum(sizes), p, sizes), simplify = FALSE)
}

gnp_graphs <- function(p, n = 60) Map(igraph::sample_gnp, n, p)

# Spectra with a known law, so that error rates can be counted quickly.
noisy_spectra <- function(count, shift = 0, deviation = 1, autocorrelation = 0) {
  series <- function() stats::filter(rnorm(count + 50), autocorrelation, "recursive")[-(1:50)]
  values <- replicate(3, series()) * deviation + shift + rep(c(150, 100, 50), each = count)
  as_graph_spectra(values, 600, 40000)
}

rejection_rate <- function(times, p_value) mean(replicate(times, p_value() <= 0.05))

pick <- function(x) x[sample.int(length(x), 1)]

cartesian_product <- function(x, y) {
  adjacency <- lapply(list(x, y), function(g) as.matrix(igraph::as_adjacency_matrix(g)))
  identity <- lapply(adjacency, function(a) diag(nrow(a)))
  sum <- adjacency[[1]] %x% identity[[2]] + identity[[1]] %x% adjacency[[2]]
  igraph::graph_from_adjacency_matrix(sum, mode = "undirected")
}

path_graph <- function(n) igraph::make_ring(n, circular = FALSE)

# Ties a copy of `part`, by its first vertex, to each of the vertices `at`.
with_parts <- function(graph, part, at) {
  firsts <- igraph::vcount(graph) + igraph::vcount(part) * (seq_along(at) - 1) + 1
  graph <- igraph::disjoint_union(c(list(graph), rep(list(part), length(at))))
  igraph::add_edges(graph, rbind(at, firsts))
}

ring_of_cliques <- function(count, size) {
  cliques <- igraph::disjoint_union(rep(list(igraph::make_full_graph(size)), count))
  lasts <- size * seq_len(count)
  igraph::add_edges(cliques, rbind(lasts, lasts %% max(lasts) + 1))
}

# Families on which eigensolvers go wrong, each with about `n` vertices.
graph_families <- list(
  tiny = function(n) igraph::sample_gnp(pick(1:8), runif(1)),
  sparse = function(n) igraph::sample_gnp(n, runif(1, 0.5, 3) / n),
  dense = function(n) igraph::sample_gnp(n, runif(1, 0.5, 1)),
  regular = function(n) igraph::sample_k_regular(n - n %% 2, pick(1:5)),
  hubs = function(n) igraph::sample_pa(n, power = runif(1, 1, 2), m = pick(1:3), directed = FALSE),
  geometric = function(n) igraph::sample_grg(n, runif(1, 0.05, 0.3)),
  tree = function(n) igraph::make_tree(n, pick(1:5), "undirected"),
  tree_like = function(n) igraph::add_edges(igraph::sample_tree(n), sample.int(n, 4)),
  ring = function(n) {
    steps <- rep(sample.int(pick(c(3, n - 1)), pick(1:3)), each = n)
    igraph::make_graph(rbind(1:n, (1:n + steps - 1) %% n + 1), directed = FALSE)
  },
  lattice = function(n) {
    dimensions <- pick(2:4)
    igraph::make_lattice(rep(round(n^(1 / dimensions)), dimensions))
  },
  multipartite = function(n) {
    parts <- replicate(pick(2:4), igraph::make_full_graph(pick(n %/% 4 + 0:1)), simplify = FALSE)
    igraph::complementer(igraph::disjoint_union(parts))
  },
  product = function(n) cartesian_product(random_graph(8 + n %/% 10), igraph::make_ring(pick(3:6))),
  copies = function(n) igraph::disjoint_union(rep(list(random_graph(8 + n %/% 4)), pick(2:4))),
  # Copies tied to one hub by long paths have eigenvalues that differ in the last digits.
  near_copies = function(n) {
    part <- random_graph(8 + n %/% 8)
    arm <- igraph::disjoint_union(part, path_graph(pick(3:12)))
    arm <- igraph::add_edges(arm, c(1, igraph::vcount(part) + 1))
    count <- pick(2:5)
    tips <- igraph::vcount(arm) * seq_len(count)
    graph <- igraph::add_vertices(igraph::disjoint_union(rep(list(arm), count)), 1)
    igraph::add_edges(graph, rbind(tips, max(tips) + 1))
  },
  dumbbell = function(n) {
    end <- pick(list(igraph::make_ring(pick(3:6)), igraph::make_star(pick(3:6), "undirected")))[[1]]
    with_parts(path_graph(n), end, rep(c(1, n), pick(1:2)))
  },
  broom = function(n) with_parts(path_graph(n), igraph::make_star(pick(3:n), "undirected"), 1),
  cliques = function(n) {
    size <- pick(3:9)
    ring_of_cliques(2 + n %/% size, size)
  },
  wheel = function(n) igraph::add_edges(igraph::make_star(n, "undirected"), rbind(2:n, c(3:n, 2)))
)

# Each gives `count` weights.
weight_families <- list(
  positive = function(count) runif(count),
  signed = function(count) rnorm(count),
  signs = function(count) sample(c(-1, 1), count, replace = TRUE),
  negative = function(count) rep(-0.3, count),
  many_orders = function(count) 10^runif(count, -6, 6),
  nearly_equal = function(count) 1 + runif(count) * 10^-pick(3:9),
  few_heavy = function(count) ifelse(runif(count) < 0.01, 10^pick(2:8), 1)
)

with_weights <- function(graph, family = pick(names(weight_families))) {
  weights <- weight_families[[family]](igraph::ecount(graph)) * 3 * 10^pick(-30:30)
  igraph::set_edge_attr(graph, "weight", value = weights)
}

# The worst error at both ends, relative to the largest magnitude among them.
spectrum_error <- function(graph, rank, lowest = 0) {
  values <- eigen(as.matrix(graph[]), symmetric = TRUE, only.values = TRUE)$values
  expected <- c(utils::head(values, rank), utils::tail(values, lowest))
  found <- c(as.matrix(graph_spectra(graph, rank, lowest = lowest)))
  max(abs(found - expected)) / max(abs(expected), .Machine$double.xmin)
}

# One case of the property test: any family, in any numbering, and often with its low end.
random_spectrum_error <- function(n, family = pick(names(graph_families)), weights = NULL) {
  graph <- shuffled(random_graph(n, family))
  if (!is.null(weights)) graph <- with_weights(graph, weights)
  rank <- min(pick(1:15), igraph::vcount(graph))
  spectrum_error(graph, rank, min(pick(c(0, 0, 1:6)), igraph::vcount(graph) - rank))
}

random_graph <- function(n, family = pick(names(graph_families)[1:11])) {
  graph <- igraph::simplify(graph_families[[family]](n))
  igraph::make_graph(t(igraph::as_edgelist(graph)), n = igraph::vcount(graph), directed = FALSE)
}

shuffled <- function(graph) igraph::permute(graph, sample.int(igraph::vcount(graph)))

local_text_file <- function(lines, extension = ".csv", sep = "\n", .envir = parent.frame()) {
  path <- withr::local_tempfile(fileext = extension, .local_envir = .envir)
  connection <- withr::local_connection(file(path, "wb"))
  writeLines(lines, connection, sep = sep, useBytes = TRUE)
  path
}
