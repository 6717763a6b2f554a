test_that("eigenvalues from elsewhere are checked and sorted", {
  expect_message(spectra <- as_graph_spectra(rbind(c(5, 9), c(8, 4)), 50, 200), "Sorted 1 row")
  expect_equal(unname(as.matrix(spectra)), rbind(c(9, 5), c(8, 4)))
  expect_error(as_graph_spectra(c(3, 2, 1), 2, 1), "`vertices`")
  expect_error(as_graph_spectra(c(3, 2), 5, 11), "`edges`")
  expect_error(frechet_mean(spectra, start = "sample"), "do not hold their graphs")
})
