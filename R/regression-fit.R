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
#' @section Adjusting for size:
#' Eigenvalues grow with a graph's vertex and edge counts, and `summary()` says how much these alone
#' explain. To ask what a covariate adds to them, put them in the model, as the last example does.
#'
#' @param formula A model formula. Its response is a sample of graphs, a list column of `data`, or a
#'   [graph_spectra()].
#' @param data A data frame, list or environment with one value of each covariate per graph.
#' @inheritParams graph_spectra
#' @param method `"global"` or `"local"`.
#' @param bandwidth For a local fit, the kernel's standard deviation in the units of each covariate.
#'   `NULL` chooses it by leave-one-out cross-validation, which assumes independent graphs.
#' @param subset,weights,na.action As in [lm()].
#' @param cluster A variable that names the subject of each graph, looked up like `weights`.
#'   Standard errors then allow for any dependence within a subject.
#' @returns A `frechet_regression`, with [predict()][predict.frechet_regression],
#'   [anova()][anova.frechet_regression], [plot()][plot.frechet_regression] and
#'   [the other methods][frechet_regression-methods] of a linear model. Its `r_squared` is one minus
#'   the ratio of the squared distances to the fit and to the mean, `bandwidth` is the one in use,
#'   and `spectra` holds the response.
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
  spectra <- spectra_of(model$response, rank, rows = model$rows, arg = "formula")
  values <- as.matrix(spectra)
  if (method == "local" && is.null(bandwidth)) {
    smoother$bandwidth <- best_bandwidth(smoother, values)
  }
  fitted <- smooth(smoother, smoother$x, values)
  dimnames(fitted) <- list(rownames(model$frame), colnames(values))
  residuals <- replace(fitted, TRUE, values - fitted)
  used <- smoother$weights > 0
  call$formula <- bare_call(formula)
  environment(formula) <- environment(model$terms)
  structure(class = "frechet_regression", list(
    call = call, method = method, formula = formula,
    terms = model$terms, model = model$frame, xlevels = model$xlevels,
    contrasts = attr(model$design, "contrasts"), columns = colnames(model$design),
    assign = attr(model$design, "assign"), covariates = model$covariates,
    na.action = attr(model$frame, "na.action"), weights = model$weights, cluster = model$cluster,
    rows = model$rows, sample_size = length(model$response), spectra = spectra, smoother = smoother,
    bandwidth = if (method == "local") smoother$bandwidth, fitted = fitted, residuals = residuals,
    r_squared = explained_share(
      values[used, , drop = FALSE], residuals[used, ], smoother$weights[used]
    )
  ))
}

# A formula as it would be typed, with no environment.
bare_call <- function(formula) call("~", formula[[2]], formula[[3]])

# A smoother is the `x`, `weights` and `bandwidth` of its C++ class, and the `kept` design columns.
new_smoother <- function(model, kept, bandwidth = numeric()) {
  list(
    x = model$design[, kept, drop = FALSE], kept = kept, bandwidth = bandwidth,
    weights = as.numeric(model$weights %||% rep(1, nrow(model$design)))
  )
}

global_smoother <- function(model) {
  decomposition <- qr(model$design * sqrt(model$weights %||% 1))
  if (decomposition$rank == 0) abort("{.arg formula} must have an intercept or a covariate.")
  new_smoother(model, sort(decomposition$pivot[seq_len(decomposition$rank)]))
}

local_smoother <- function(model, bandwidth) {
  kept <- which(attr(model$design, "assign") > 0)
  if (length(kept) == 0 || length(attr(model$design, "contrasts")) > 0) {
    abort("With {.code method = \"local\"}, {.arg formula} needs covariates, all of them numeric.")
  }
  smoother <- new_smoother(model, kept)
  x <- smoother$x[smoother$weights > 0, , drop = FALSE]
  if (qr(scale(x, scale = FALSE))$rank < ncol(x) || nrow(x) < ncol(x) + 3) {
    abort("A local fit needs covariates in {.arg formula} that are neither constant nor \\
           collinear, and at least {ncol(x) + 3} graphs.")
  }
  if (!is.null(bandwidth)) {
    check_numbers(bandwidth, c(1, ncol(x)), min = 0)
    if (ncol(x) > 1 && !is.null(names(bandwidth))) bandwidth <- bandwidth[colnames(x)]
    if (!isTRUE(all(bandwidth > 0))) {
      abort("{.arg bandwidth} must be positive, and any names must be {.val {colnames(x)}}.")
    }
    smoother$bandwidth <- stats::setNames(rep_len(as.numeric(bandwidth), ncol(x)), colnames(x))
  }
  smoother
}

best_bandwidth <- function(smoother, values) {
  # With tied covariates, a narrower kernel would fit the ties and nothing between them.
  least <- apply(smoother$x, 2, function(x) 0.6 * stats::median(diff(sort(unique(x)))))
  control <- local_control("Choosing the bandwidth")
  best <- cpp_cross_validate(smoother$x, smoother$weights, values, least, control)
  stats::setNames(best, colnames(smoother$x))
}

smooth <- function(smoother, points, y) {
  predicted <- cpp_predict(smoother, points, y, local_control("Smoothing"))
  replace(predicted, is.nan(predicted), NA)
}

# The weight of each graph (a column) in the prediction at each point (a row).
smoother_weights <- function(fit, points) cpp_smoother_weights(fit$smoother, points)
