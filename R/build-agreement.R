# Names are not always identities: unrelated files may all count their vertices from 1. So they are
# trusted only when graphs agree on their edges, or their weights, clearly more than by chance.

# A few pairs of graphs settle it, unless they have few edges.
most_compared_pairs <- 24
enough_compared_edges <- 1e4

shares_edges <- function(spectra, goals) {
  total <- 0
  pairs <- compared_pairs(goals)
  for (i in seq_len(nrow(pairs))) {
    if (!all(vapply(spectra$graphs[pairs[i, ]], has_vertex_names, TRUE))) {
      return(FALSE)
    }
    # The sparser graph comes first, since all its edges could be in the other.
    two <- lapply(pairs[i, order(spectra$edges[pairs[i, ]])], function(k) input_edges(spectra, k))
    if (!all(vapply(two, has_usable_names, TRUE))) {
      return(FALSE)
    }
    total <- total + agreement(two[[1]], two[[2]])
    if (total[["edges"]] >= enough_compared_edges) break
  }
  is_clear_agreement(as.list(total), goals$metric$weighted)
}

has_usable_names <- function(graph) {
  length(graph$names) == graph$vertices && !anyNA(graph$names) && !anyDuplicated(graph$names)
}

# Two graphs that weigh in one goal, in each row. The golden ratio spreads the rows over the goals
# and the sample. A graph that stands alone in its goal is paired with itself.
compared_pairs <- function(goals) {
  places <- (seq_len(most_compared_pairs) * (sqrt(5) - 1) / 2) %% 1
  goal <- ceiling(places * length(goals$vertices))
  weights <- lapply(unique(goal), function(i) pmax(goals$sample_weights(i), 0))
  at <- function(weights, place) which(cumsum(weights) >= place * sum(weights) & weights > 0)[1]
  pairs <- Map(function(weights, place) {
    first <- at(weights, place)
    second <- at(replace(weights, first, 0), (place + 0.5 * place^2 + 0.3) %% 1)
    range(first, second, na.rm = TRUE)
  }, weights[match(goal, unique(goal))], rev(places))
  unique(do.call(rbind, pairs))
}

# Counts that can be added over pairs of graphs. Of the `edges` of `x` between shared vertices, `y`
# has `common`. It would have `by_density` if it were uniform, and `by_degrees` given its degrees.
agreement <- function(x, y) {
  position <- match(x$names, y$names)
  ends <- matrix(position[x$ends], ncol = 2)
  key <- function(ends) pmin(ends[, 1], ends[, 2]) * (y$vertices + 1) + pmax(ends[, 1], ends[, 2])
  twin <- match(key(ends), key(y$ends))
  ends <- ends[!is.na(rowSums(ends)), , drop = FALSE]
  log_odds <- function(share) stats::qlogis(pmin(pmax(share, 1e-12), 1 - 1e-12))
  density <- nrow(y$ends) / max(choose(y$vertices, 2), 1)
  sociable <- log_odds(tabulate(y$ends, y$vertices) / max(y$vertices - 1, 1))
  by_degrees <- sum(stats::plogis(sociable[ends[, 1]] + sociable[ends[, 2]] - log_odds(density)))
  common <- which(!is.na(twin))
  weights <- cbind(edge_weights(x)[common], edge_weights(y)[twin[common]])
  c(
    vertices = min(x$vertices, y$vertices), shared = sum(!is.na(position)), edges = nrow(ends),
    common = length(common), by_density = density * nrow(ends),
    by_degrees = max(by_degrees, density * nrow(ends)),
    correlation = length(common) * rank_correlation(weights),
    differing = max(nrow(x$ends), nrow(y$ends)) - length(common) + sum(weights[, 1] != weights[, 2])
  )
}

rank_correlation <- function(columns) {
  ranks <- lapply(1:2, function(j) data.table::frankv(columns[, j]))
  constant <- vapply(ranks, function(x) all(x == x[1]), TRUE)
  if (any(constant)) 0 else stats::cor(ranks[[1]], ranks[[2]])
}

# Clearly means by a margin that matters, and by three standard deviations. Unrelated graphs whose
# hubs have the first ids share a few edges too, so what degrees can explain must be a fair share.
is_clear_agreement <- function(total, weighted) {
  odds <- function(common) common / max(total$edges - common, 0.5)
  beats <- function(chance) {
    odds(total$common) > 1.5 * odds(chance) &&
      total$common - chance > 3 * sqrt(max(min(chance, total$edges - chance), 0) + 1)
  }
  is_large <- total$common - total$by_density > 0.1 * (total$edges - total$by_density)
  on_edges <- beats(if (is_large) total$by_density else total$by_degrees)
  on_weights <- weighted && total$correlation > max(0.1 * total$common, 3 * sqrt(total$common))
  total$shared >= total$vertices / 2 && (total$differing == 0 || on_edges || on_weights)
}
