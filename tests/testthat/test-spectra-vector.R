test_that("assignment, repetition and matching act on graphs", {
  set.seed(1)
  graphs <- setNames(gnp_graphs(1:4 / 8, 20), letters[1:4])
  spectra <- graph_spectra(graphs, 2)
  changed <- spectra
  changed[2:3] <- spectra[4]
  changed[["e"]] <- spectra[1]
  expect_identical(changed, graph_spectra(setNames(graphs[c(1, 4, 4, 4, 1)], letters[1:5]), 2))
  expect_identical(rep(spectra, each = 2), spectra[rep(1:4, each = 2)])
  expect_identical(unique(changed), changed[1:2])
  expect_identical(anyDuplicated(changed), 3L)
  expect_identical(match(changed, spectra), c(1L, 4L, 4L, 4L, 1L))
  expect_identical(is.na(spectra), c(a = FALSE, b = FALSE, c = FALSE, d = FALSE))
  expect_identical(rev(spectra), spectra[4:1])
  expect_error(changed[9] <- spectra[1], "hole")
  expect_error(changed[1] <- graphs[1], "only with spectra")
  expect_error(changed[1] <- graph_spectra(spectra[1], 1), "one `rank`")
  expect_error(sort(spectra), "no order")
})

test_that("spectra stay whole as a column of a data frame", {
  data <- data.frame(id = 1:3)
  data$spectra <- graph_spectra(gnp_graphs(1:3 / 4, 20), 2)
  expect_equal(rbind(data, data[3:2, ])$spectra, data$spectra[c(1:3, 3:2)], ignore_attr = TRUE)
  expect_identical(na.omit(data)$spectra, data$spectra)
})
