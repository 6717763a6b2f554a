# The metric says which eigenvalues are compared, on what scale, and which targets are possible.

# `rank` counts the largest eigenvalues and `lowest` the smallest. Version 0.1.0 saved no `lowest`
# and no `weighted`.
metric_of <- function(spectra) {
  lowest <- spectra$lowest %||% 0L
  list(
    rank = ncol(spectra$values) - lowest, lowest = lowest, scale = spectra$scale,
    weighted = isTRUE(spectra$weighted)
  )
}

rank_of <- function(spectra) metric_of(spectra)$rank

# What the eigenvalues of graphs with these vertex counts are divided by.
scale_factor <- function(metric, vertices) {
  if (metric$scale == "vertices") vertices else rep(1, length(vertices))
}

# Spectra that differ by less than this differ by the eigensolver's error alone.
solver_noise <- function(values) cpp_solver_noise(max(abs(values), 0))
