# What lm() makes of a formula, for a response that is no vector: the model frame carries each
# graph's position through `subset` and `na.action` in its place.
regression_model <- function(formula, data, call, caller) {
  if (!rlang::is_formula(formula, scoped = TRUE, lhs = TRUE)) {
    abort("{.arg formula} must be a formula with graphs on the left, such as {.code graphs ~ age}.")
  }
  if (!is.null(data) && !is.list(data) && !is.environment(data)) {
    abort("{.arg data} must be a data frame, a list or an environment.")
  }
  response <- with_cause(
    eval(formula[[2]], data, environment(formula)),
    "The response of {.arg formula} cannot be found."
  )
  response <- sized_sample(response, "formula")
  if (is.data.frame(data) && nrow(data) != length(response)) {
    abort("{.arg formula} has {length(response)} graph{?s}, but {.arg data} has \\
           {nrow(data)} row{?s}.")
  }
  frame <- model_frame(formula, data, call, caller, response)
  terms <- attr(frame, "terms")
  if (!is.null(attr(terms, "offset"))) abort("{.arg formula} cannot have an offset.")
  design <- with_cause(stats::model.matrix(terms, frame), "{.arg formula} gives no design matrix.")
  if (!all(is.finite(design))) abort("The covariates in {.arg formula} must be finite.")
  weights <- stats::model.weights(frame)
  if (!is.null(weights)) check_weights(weights, nrow(frame))
  if (!is.null(dim(frame[["(cluster)"]]))) abort("{.arg cluster} must be one variable.")
  rows <- frame[["(graph)"]]
  covariates <- covariate_values(terms, data, length(response))
  environment(terms) <- lean_environment(terms, names(covariates))
  attr(frame, "terms") <- NULL
  whole <- identical(rows, seq_len(length(response)))
  list(
    response = response, rows = rows, frame = frame, terms = terms, design = design,
    weights = weights, cluster = frame[["(cluster)"]], xlevels = stats::.getXlevels(terms, frame),
    covariates = if (whole) covariates else covariates[rows, , drop = FALSE], whole = whole
  )
}

model_frame <- function(formula, data, call, caller, response) {
  count <- length(response)
  given <- intersect(c("subset", "weights", "na.action", "cluster"), names(call))
  evaluate <- function() {
    terms <- stats::delete.response(stats::terms(formula, data = if (is.list(data)) data))
    check_no_random_effects(terms)
    theirs <- as.list(call)[given]
    weights <- eval(call$weights, data, environment(formula))
    theirs$weights <- in_sample_order(weights, names(response))
    ours <- list(terms, data = quote(.data), drop.unused.levels = TRUE, graph = seq_len(count))
    frame_call <- as.call(c(quote(stats::model.frame), ours, theirs))
    eval(frame_call, list(.data = data), caller)
  }
  frame <- with_cause(
    evaluate(),
    "{.or {.arg {c('formula', given)}}} does not give one value for each of the {count} graph{?s}."
  )
  if (nrow(frame) == 0 || anyNA(frame[["(graph)"]])) {
    abort("No graph is left once {.arg subset} and {.arg na.action} have been applied.")
  }
  frame
}

check_no_random_effects <- function(terms) {
  for (variable in as.list(attr(terms, "variables"))[-1]) {
    if (rlang::is_call(variable, c("|", "||"), n = 2)) {
      abort(c(
        "{.arg formula} cannot have a random effect such as {.code ({deparse1(variable)})}.",
        i = "For repeated measures, use {.code cluster = {deparse1(variable[[3]])}}."
      ))
    }
  }
}

# The variables of the formula as the user gave them, before poly() and the like.
covariate_values <- function(terms, data, count) {
  names <- all.vars(attr(terms, "variables"))
  values <- lapply(stats::setNames(nm = names), function(name) {
    tryCatch(eval(as.name(name), data, environment(terms)), error = function(error) NULL)
  })
  covariates <- data.frame(row.names = seq_len(count))
  for (name in names) {
    value <- values[[name]]
    if (is.atomic(value) && NROW(value) == count) covariates[[name]] <- value
  }
  covariates
}

# A saved fit must not drag along every object of the function that made it. So its formula keeps
# only the local constants and functions that predictions need.
lean_environment <- function(terms, covariates) {
  original <- environment(terms)
  lean <- new.env(parent = topenv(original))
  for (name in setdiff(all.names(attr(terms, "predvars")), covariates)) {
    value <- get0(name, original)
    if (!identical(value, get0(name, lean)) && !is.data.frame(value)) assign(name, value, lean)
  }
  lean
}

# The rows of the smoother's design for `newdata`, which may hold NA.
design_points <- function(fit, newdata) {
  if (is.null(newdata)) {
    return(fit$smoother$x)
  }
  if (!is.list(newdata) || (is.data.frame(newdata) && nrow(newdata) == 0)) {
    abort("{.arg newdata} must be a data frame with at least one row.")
  }
  absent <- setdiff(names(fit$covariates), names(newdata))
  if (length(absent) > 0) abort("{.arg newdata} lacks the column{?s} {.val {absent}}.")
  design <- with_cause(
    {
      frame <- stats::model.frame(fit$terms, newdata, na.action = NULL, xlev = fit$xlevels)
      stats::.checkMFClasses(attr(fit$terms, "dataClasses"), frame)
      stats::model.matrix(fit$terms, frame, contrasts.arg = fit$contrasts)
    },
    "{.arg newdata} does not suit the model."
  )
  if (any(is.infinite(design))) abort("The covariates in {.arg newdata} must be finite.")
  design[, fit$smoother$kept, drop = FALSE]
}
