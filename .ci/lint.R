# Tests and scripts see their helpers when they run, so the linter must see them too.
library(graphmean)
library(testthat)
helpers <- c(Sys.glob("tests/testthat/helper-*.R"), "tools/setup.R", "tools/benchmark-helpers.R")
for (helper in helpers) source(helper)

lints <- list(lintr::lint_package(), lintr::lint_dir("tools"), lintr::lint_dir(".ci"))
for (found in lints) print(found)
quit(status = as.integer(sum(lengths(lints)) > 0))
