# Runs the main job from the library that is named, in another folder than the source.
library(graphmean, lib.loc = commandArgs(trailingOnly = TRUE)[1])
setwd(tempdir())
set.seed(1)
fit <- frechet_mean(simulate(sbm_kernel(c(100, 100), diag(c(0.3, 0.5)) + 0.05), 20), rank = 2)
print(fit)
stopifnot(fit$gap < 0.004)
