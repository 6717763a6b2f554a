# Installs the package and runs all its tests. A warning, such as a deprecation, is a failure.
source("tools/setup.R")
if (!"--installed" %in% commandArgs()) install_graphmean("Suggests")

Sys.setenv(NOT_CRAN = "true")
results <- as.data.frame(testthat::test_dir(
  "tests/testthat",
  package = "graphmean", load_package = "installed", reporter = "check", stop_on_failure = FALSE
))
failed <- results$failed > 0 | results$error | results$warning > 0
cat(sum(!failed & !results$skipped), " passed, ", sum(failed), " failed\n", sep = "")
quit(status = as.integer(any(failed)))
