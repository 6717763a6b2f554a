#' Regression with graphs as the response
#'
#' Fits the Fréchet regression of Petersen and Müller (2019) under the spectral distance. The
#' prediction at a point is a weighted mean of the sample, and so a graph.
#'
#' With `method = "global"`, the targets are the least-squares predictions of each eigenvalue, and
#' the formula, aliased columns and missing values behave as in [lm()]. With `"local"`, they are
#' local linear estimates with a Gaussian kernel, for numeric covariates. A point has too little
#' data near it, and gets no prediction, when the kernel weights there sum to less than a tenth of a
#' graph or the estimate would be more than twice as noisy as one graph.
#'
#' @section Bandwidths:
#' Cross-validation predicts each graph from the others or, with `cluster`, from the other clusters.
#' For a series, make stretches of time the clusters. The fit stays nearly straight unless a curve
#' predicts better by a standard error.
#'
#' The noisiest eigenvalue would flatten the curves of the quiet ones, so each eigenvalue's targets
#' and intervals use its own best bandwidth, wherever that has enough data. Vertex counts, edge
#' counts and the other summaries of a predicted graph use the common bandwidth, which is best for
#' all eigenvalues together. A bandwidth that you give applies to everything.
#'
#' Time is linear in the number of graphs. When more than 512 points are predicted at once, those
#' that lie close together share one local fit. That typically moves their targets by under 1% of a
#' standard error with one covariate, under 10% with two, and more with more. Intervals are those
#' of the shared fit.
#'
#' @section Adjusting for size:
#' Eigenvalues grow with a graph's vertex and edge counts, and `summary()` says how much these alone
#' explain. To ask what a covariate adds to them, put them in the model, as the last example does.
#' Over a wide range of sizes the dependence is curved, so use a term such as
#' `splines::ns(log(edges), 3)`.
#'
#' @param formula A model formula. Its response is a sample of graphs, a list column of `data`, or a
#'   [graph_spectra()].
#' @param data A data frame, list or environment with one value of each covariate per graph.
#' @inheritParams graph_spectra
#' @param method `"global"` or `"local"`.
#' @param bandwidth For a local fit, the kernel's standard deviation in the units of each covariate.
#'   `NULL` chooses it by cross-validation.
#' @param subset,na.action As in [lm()].
#' @param weights As in [lm()]. A graph of weight zero plays no part. If both the weights and the
#'   graphs have names, they are matched by name.
#' @param cluster A variable that names the subject of each graph, looked up like `weights`.
#'   Standard errors, tests and bandwidths then allow for any dependence within a subject.
#' @returns A `frechet_regression`, with [predict()][predict.frechet_regression],
#'   [anova()][anova.frechet_regression], [plot()][plot.frechet_regression] and
#'   [the other methods][frechet_regression-methods] of a linear model. Its `r_squared` is one minus
#'   the ratio of the squared distances to the fit and to the mean, and `spectra` holds the
#'   response. A local fit has its common `bandwidth` and, if that was chosen, `own_bandwidths` with
#'   a row per eigenvalue.
#' @examples
#' people <- data.frame(age = runif(30, 20, 80), sex = gl(2, 15, labels = c("F", "M")))
#' graphs <- lapply(people$age, function(age) igraph::sample_gnp(100, 0.3 - age / 500))
#' fit <- frechet_regression(graphs ~ age + sex, people, rank = 2)
#' summary(fit)
#' predict(fit, data.frame(age = c(30, 70), sex = "F"))
#'
#' # Does age matter beyond the edge count?
#' spectra <- graph_spectra(graphs, rank = 2)
#' anova(frechet_regression(spectra ~ edges + age, cbind(people, as.data.frame(spectra))))
#' @export
frechet_regression <- function(formula, data = NULL, rank = NULL, method = c("global", "local"),
                               bandwidth = NULL, subset, weights,
                               na.action, cluster) { # nolint: object_name_linter.
  method <- check_choice(method)
  if (method == "global" && !is.null(bandwidth)) {
    abort("{.arg bandwidth} applies only with {.code method = \"local\"}.")
  }
  call <- match.call()
  model <- regression_model(formula, data, call, parent.frame())
  smoother <- if (method == "global") global_smoother(model) else local_smoother(model, bandwidth)
  spectra <- response_spectra(model, smoother, rank)
  values <- as.matrix(spectra)
  chosen <- if (method == "local" && is.null(bandwidth)) {
    best_bandwidths(smoother, values, model$cluster)
  }
  smoother$bandwidth <- chosen$common %||% smoother$bandwidth
  call$formula <- bare_call(formula)
  environment(formula) <- environment(model$terms)
  fit <- list(
    call = call, method = method, formula = formula,
    terms = model$terms, model = model$frame, xlevels = model$xlevels,
    contrasts = attr(model$design, "contrasts"), columns = colnames(model$design),
    assign = attr(model$design, "assign"), covariates = model$covariates,
    na.action = attr(model$frame, "na.action"), weights = model$weights, cluster = model$cluster,
    rows = model$rows, sample_size = length(model$response), spectra = spectra, smoother = smoother,
    bandwidth = if (method == "local") smoother$bandwidth, own_bandwidths = chosen$own
  )
  fit$fitted <- fitted_targets(fit, smoother$x)
  fit$residuals <- unname(values) - fit$fitted
  fit$r_squared <- explained_share(
    in_use(smoother, values), in_use(smoother, fit$residuals), in_use(smoother, smoother$weights)
  )
  structure(fit, class = "frechet_regression")
}

# A formula as it would be typed, with no environment.
bare_call <- function(formula) call("~", formula[[2]], formula[[3]])

# The rank is chosen from the graphs of positive weight alone.
response_spectra <- function(model, smoother, rank) {
  at_rank <- function(rank, rows) spectra_of(model$response, rank, rows = rows, arg = "formula")
  if (is.null(rank) && any(smoother$weights == 0)) {
    rank <- rank_of(at_rank(NULL, in_use(smoother, model$rows)))
  }
  at_rank(rank, if (model$whole) TRUE else model$rows)
}
