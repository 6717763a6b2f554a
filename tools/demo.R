# Installs the package and averages simulated graphs.
source("tools/setup.R")
install_graphmean()
library(graphmean)

set.seed(1)
kernel <- sbm_kernel(rep(200, 3), diag(c(0.15, 0.25, 0.35)) + 0.05)
graphs <- simulate(kernel, nsim = 50)
print(summary(frechet_mean(graphs)))
