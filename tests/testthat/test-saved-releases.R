# Each fixture holds one result of every class, as a release saved it, and the `study` behind them.
for (path in Sys.glob(test_path("fixtures", "saved_*.rds"))) {
  saved <- readRDS(path)
  spectra <- dense_spectra(saved$study$graph, 2)

  test_that(paste(basename(path), "prints, plots and tidies"), {
    for (result in saved[names(saved) != "study"]) expect_output(print(result))
    for (name in c("spectra", "kernel", "mean", "global", "changepoint", "kmeans")) {
      expect_draws(plot(saved[[name]]))
      expect_s3_class(tidy(saved[[name]]), "data.frame")
    }
    expect_draws(plot(saved$from_sample, "adjacency"))
    expect_equal(tidy(saved$test)$p.value, saved$test$p.value)
  })

  test_that(paste(basename(path), "has spectra that give means and join new ones"), {
    set.seed(1)
    expect_close(as.matrix(saved$scaled), spectra / 60, 1e-7)
    for (old in saved[c("spectra", "bare")]) {
      expect_built(frechet_mean(old)$graph, colMeans(spectra), 0.02)
      joined <- c(old, graph_spectra(saved$study$graph, 2))
      expect_close(as.matrix(joined), rbind(spectra, spectra), 1e-7)
      expect_built(frechet_mean(joined)$graph, colMeans(spectra), 0.02)
    }
  })

  test_that(paste(basename(path), "has fits that still work"), {
    set.seed(2)
    for (centre in saved[c("mean", "from_sample", "median")]) {
      expect_length(quietly(simulate(centre, 2)), 2)
      expect_true(all(confint(centre)[, 1] < centre$target))
      expect_output(print(summary(centre)), "Gap")
    }
    at <- data.frame(x = 0.4, group = factor(1, 1:2))
    target <- predict(lm(spectra ~ x + group, saved$study), at)
    expect_built(predict(saved$global, at)[[1]], target, 0.02)
    expect_identical(rownames(anova(saved$global)), c("x", "group", "Residuals"))
    expect_built(predict(saved$local, at)[[1]], predict(saved$local, at, "spectrum"), 0.02)
    expect_equal(predict(saved$kmeans, saved$study$graph), saved$kmeans$cluster)
  })
}

test_that("the kinds of result that came with version 0.2.0 still work", {
  set.seed(3)
  saved <- readRDS(test_path("fixtures", "saved_0.2.0.rds"))
  for (result in saved[c("segments", "pairwise", "sweep", "consensus", "weighted")]) {
    expect_draws(plot(result))
    expect_s3_class(tidy(result), "data.frame")
  }
  target <- rowMeans(sapply(saved$weighted$graphs, extreme_values, 2, 1))
  from_summaries <- frechet_mean(graph_spectra(saved$weighted, keep = FALSE))
  for (fit in list(saved$consensus, frechet_mean(saved$weighted), from_summaries)) {
    expect_close(extreme_values(weight_matrix(fit$graph), 2, 1), target, 1e-6)
  }
  expect_true(igraph::is_weighted(simulate(saved$consensus)[[1]]))
})
