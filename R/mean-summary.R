#' @rdname frechet_mean-methods
#' @export
summary.frechet_mean <- function(object, ...) {
  check_no_dots(...)
  spectra <- object$spectra[object$weights > 0]
  weights <- object$weights[object$weights > 0]
  vertices <- stats::median(spectra$vertices)
  density <- sum(weights * spectra$edges / pmax(choose(spectra$vertices, 2), 1))
  conditions <- c(
    "one vertex count" = length(unique(spectra$vertices)) == 1,
    "distinct top eigenvalues" = all(-diff(object$target) > 100 * solver_noise(object$target)),
    "density between n^(-2/3) and 1/2" = density > vertices^(-2 / 3) && density < 0.5
  )
  structure(class = "summary.frechet_mean", list(
    fit = object, likeness = likeness_table(object$graph, spectra, weights),
    eigenvalues = tidy(object), kernel = object$kernel, conditions = conditions, density = density,
    size_share = size_share(spectra, weights)
  ))
}

# Counting every triangle of a sample should take no more than about a second.
most_counted_wedges <- 1e9

likeness_table <- function(graph, spectra, weights) {
  countable <- function(x) sum(x$vertices * rowMeans(x$degrees^2)) < most_counted_wedges
  own <- spectra_of(graph, 1)
  if (countable(own)) own <- with_exact_traits(own)
  if (!is.null(spectra$graphs) && !any(are_files(spectra$graphs)) && countable(spectra)) {
    spectra <- with_exact_traits(spectra)
  }
  sample <- likeness_measures(spectra)
  sample <- sample[, colSums(is.na(sample)) == 0, drop = FALSE]
  data.frame(
    graph = likeness_measures(own, metric_of(spectra)$weighted)[1, colnames(sample)],
    sample_mean = colSums(weights * sample), sample_min = apply(sample, 2, min),
    sample_max = apply(sample, 2, max)
  )
}

with_exact_traits <- function(spectra) {
  exact <- lapply(seq_along(spectra), function(i) cpp_exact_traits(input_edges(spectra, i)))
  spectra$traits <- do.call(rbind, lapply(exact, `[[`, "traits"))
  spectra[]
}

# A column for each measure that these spectra hold.
likeness_measures <- function(spectra, weighted = metric_of(spectra)$weighted) {
  traits <- spectra$traits
  # A quartile lies between two bins of the profile.
  quartile <- function(k) {
    profile <- spectra$degrees
    if (!is.null(profile)) rowMeans(profile[, k * ncol(profile) / 4 + 0:1, drop = FALSE])
  }
  cbind(
    vertices = spectra$vertices, edges = spectra$edges, clustering = traits[, "clustering"],
    "largest component" = traits[, "largest_component"], "degree, lower quartile" = quartile(1),
    "degree, median" = quartile(2), "degree, upper quartile" = quartile(3),
    "degree, largest" = traits[, "largest_degree"],
    "mean absolute weight" = if (weighted) traits[, "weight"]
  )
}

#' @export
print.summary.frechet_mean <- function(x, ...) {
  print(x$fit)
  if (!is.null(x$likeness)) {
    say("")
    print(replace(x$likeness, TRUE, lapply(x$likeness, format_number)))
  }
  say("")
  print(x$eigenvalues, digits = 5, row.names = FALSE)
  if (!is.null(x$kernel)) {
    say("")
    print(x$kernel)
    say("", "The paper's conditions, at a density of {format_number(x$density)}:")
    writeLines(
      paste0("  ", format(ifelse(x$conditions, "met", "not met")), "  ", names(x$conditions))
    )
  }
  say("", describe_size_share(x$size_share))
  invisible(x)
}
