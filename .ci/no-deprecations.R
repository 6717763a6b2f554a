# Runs the examples and vignettes with deprecations as errors.
options(lifecycle_verbosity = "error")
library(graphmean)
grDevices::pdf(NULL)
for (page in list.files("man", "\\.Rd$", full.names = TRUE)) {
  script <- tempfile()
  tools::Rd2ex(page, script)
  if (file.exists(script)) utils::capture.output(source(script, new.env(), print.eval = TRUE))
}
for (vignette in list.files("vignettes", "\\.Rmd$", full.names = TRUE)) {
  copy <- file.path(tempdir(), basename(vignette))
  file.copy(vignette, copy)
  rmarkdown::render(copy, envir = new.env(), quiet = TRUE)
}
