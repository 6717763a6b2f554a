# Spectra with a known law, so that error rates can be counted quickly.

normal <- function(count, columns = 3) matrix(rnorm(count * columns), count)

# Autoregressions of variance one.
drifting <- function(count, phi, columns = 3) {
  replicate(columns, c(arima.sim(list(ar = phi), count, sd = sqrt(1 - phi^2))))
}

spectra_with <- function(noise) {
  as_graph_spectra(sweep(noise, 2, 1000 * rev(seq_len(ncol(noise))), "+"), 1e5, 1e7)
}

# Like those of three blocks at a density near 0.2, which `sharper` sets further apart.
sized_spectra <- function(vertices, sharper = 0) {
  vertices <- round(vertices)
  degree <- 0.2 * vertices * exp(rnorm(length(vertices), 0, 0.03))
  values <- cbind(degree + 1, (0.5 + sharper) * degree + 1, 2 * sqrt(degree) - 3)
  as_graph_spectra(values + 0.2 * normal(length(vertices)), vertices, round(degree * vertices / 2))
}

# Correlations among two sets of variables, each set coupled this strongly.
coupled_matrices <- function(couplings) {
  lapply(couplings, function(coupling) {
    cor(normal(60, 30) + coupling * normal(60, 2)[, rep(1:2, 15)]) * (1 - diag(30))
  })
}

change_rate <- function(times, noise) {
  p_values <- replicate(times, frechet_changepoint(spectra_with(noise()), replicates = 39)$p.value)
  mean(p_values <= 0.05)
}

changes_in <- function(noise) frechet_segments(spectra_with(noise), replicates = 59)$changes
