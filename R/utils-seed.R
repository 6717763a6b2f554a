# The `seed` argument of simulate(), which holds until the caller returns. Gives what
# stats::simulate() says that the result's "seed" attribute holds.
local_simulation_seed <- function(seed, .envir = parent.frame()) {
  limit <- .Machine$integer.max
  check_number(seed, -limit, limit, whole = TRUE, allow_null = TRUE)
  if (!is.null(seed)) {
    withr::local_seed(seed, .local_envir = .envir)
    return(structure(seed, kind = as.list(RNGkind())))
  }
  if (!exists(".Random.seed", globalenv(), inherits = FALSE)) stats::runif(1)
  get(".Random.seed", globalenv())
}
