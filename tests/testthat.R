library(testthat)
library(graphmean)

test_check("graphmean")
