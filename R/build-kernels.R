# The block models that stand for goals.

# The fit's cost grows as the fourth power of the blocks, and refinement does not need them all.
max_start_blocks <- 50

goal_kernels <- function(goals, construction = "refined") {
  check_unweighted(goals$metric, "A block kernel")
  aims <- goals$aims[, seq_len(min(goals$metric$rank, max_start_blocks)), drop = FALSE]
  refined <- construction == "refined"
  fit_kernels(
    aims * scale_factor(goals$metric, goals$vertices), goals$vertices, goals$edges,
    correct = refined, resize = refined
  )
}

check_unweighted <- function(metric, what) {
  if (metric$weighted) {
    abort(c(
      "{what} is for unweighted graphs, and these have weights.",
      i = "Use the defaults, or drop the weights with {.code as_graphs(x, weighted = FALSE)} or a \\
           {.arg threshold}."
    ))
  }
}

# Whether a kernel's graphs have the spectrum, degrees, clustering and one large component of goal
# `i`. The limits leave room for the noise in a few small graphs. Unknown traits do not count.
is_block_like <- function(kernel, goals, i) {
  degrees <- goals$degrees[i, ]
  trait <- function(name) goals$traits[i, ][match(name, trait_names)]
  clustering <- kernel_clustering(kernel)
  # A large graph's clustering is counted on the wedges at 4096 edges, of which few are closed.
  noise <- 2 / goals$vertices[i] + 4 * sqrt(clustering / (4096 * max(mean(degrees), 1)))
  size <- norm2(goals$aims[i, ]) * scale_factor(goals$metric, goals$vertices[i])
  all(
    goals$metric$lowest == 0, kernel$misfit <= 0.05 * size, mean(degrees) > 0,
    mean(abs(kernel_degrees(kernel, length(degrees)) - degrees)) <= 0.025 * mean(degrees),
    abs(trait("clustering") - clustering) <= 0.1 * clustering + noise,
    trait("largest_component") >= 0.95 * goals$vertices[i] * mean(pmin(degrees, 1)),
    na.rm = TRUE
  )
}

# The mean degree in each of `bins` equal shares of the vertices. A degree is taken as binomial,
# with its true mean and variance.
kernel_degrees <- function(kernel, bins) {
  means <- expected_degrees(kernel)
  squares <- expected_degrees(new_sbm_kernel(kernel$sizes, kernel$probabilities^2))
  trials <- ceiling(means^2 / pmax(squares, 1e-300) - 1e-6)
  levels <- seq(0, max(means + 6 * sqrt(means)) + 1)
  below <- Map(function(trials, mean, share) {
    share * stats::pbinom(levels, trials, min(mean / max(trials, 1), 1))
  }, trials, means, proportions(kernel$sizes))
  below <- Reduce(`+`, below)
  # The integral of the quantile function is linear between these shares.
  sums <- stats::approx(
    c(0, below), c(0, cumsum(levels * diff(c(0, below)))), 0:bins / bins,
    rule = 2, ties = "ordered"
  )
  bins * diff(sums$y)
}

kernel_clustering <- function(kernel) {
  reach <- kernel$probabilities * kernel$sizes
  sum(reach %*% reach * t(reach)) / max(sum(kernel$sizes * colSums(reach)^2), 1e-300)
}
