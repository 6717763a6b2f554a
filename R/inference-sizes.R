# What results say about size, which can pass for any other difference.

# A named column for each measure of size. Values that differ by rounding alone are equal.
size_measures <- function(spectra) {
  strength <- mean_strength(spectra)
  sizes <- signif(cbind(spectra$vertices, strength, strength / pmax(spectra$vertices - 1, 1)), 7)
  degree <- if (metric_of(spectra)$weighted) "mean strength" else "mean degree"
  colnames(sizes) <- c("vertex count", degree, "density")
  sizes
}

# The first measure of size for which `holds()` is true, or NULL.
size_where <- function(spectra, holds) {
  sizes <- size_measures(spectra)
  Find(function(name) any(sizes[, name] != sizes[1, name]) && holds(sizes[, name]), colnames(sizes))
}

# Whether some groups lie wholly below all the others.
leaves_gap <- function(sizes, groups) {
  ranges <- vapply(split(sizes, groups, drop = TRUE), range, numeric(2))
  ranges <- ranges[, order(ranges[1, ]), drop = FALSE]
  any(ranges[1, -1] > cummax(ranges[2, ])[-ncol(ranges)])
}

# For an analysis that does not adjust. `parts` names the groups.
unequal_sizes_note <- function(spectra, groups, parts) {
  differ <- function(sizes) {
    leaves_gap(sizes, groups) || stats::kruskal.test(sizes, groups)$p.value <= 0.05
  }
  measure <- if (length(unique(groups)) > 1) size_where(spectra, differ)
  if (!is.null(measure)) {
    paste0(
      "The ", parts, " differ in ", measure, ", and size or density alone moves eigenvalues. ",
      "Use `adjust = \"size\"` to allow for that."
    )
  }
}

# Why groups cannot be compared at equal sizes, or NULL.
overlap_problem <- function(spectra, groups, covariates) {
  measure <- size_where(spectra, function(sizes) leaves_gap(sizes, groups))
  reason <- if (!is.null(measure)) {
    paste("The groups do not overlap in", measure)
  } else if (length(groups) - nlevels(groups) - ncol(covariates) < 2) {
    "There are too few graphs to fit the effect of size"
  }
  if (!is.null(reason)) {
    paste0(reason, ", so the test cannot tell a difference in structure from one in size.")
  }
}

# For a series that is adjusted, in which a change has `shortest` graphs or more on each side.
series_overlap_note <- function(spectra, shortest) {
  splits <- seq(shortest, length(spectra) - shortest)
  rises <- function(sizes) any(cummax(sizes)[splits] < rev(cummin(rev(sizes)))[splits + 1])
  measure <- size_where(spectra, function(sizes) rises(sizes) || rises(-sizes))
  if (!is.null(measure)) {
    paste0(
      "Earlier and later graphs do not overlap in ", measure, ", so the test cannot tell a ",
      "change in structure that goes with it from the change in size."
    )
  }
}
