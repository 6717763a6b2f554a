template:
  bootstrap: 5

reference:
  - title: Overview
    contents:
      - graphmean-package
  - title: Input
    contents:
      - as_graphs
      - graph_files
      - graphs_from_edges
  - title: Spectra and distances
    contents:
      - graph_spectra
      - as_graph_spectra
      - choose_rank
      - spectral_distance
  - title: Means
    contents:
      - frechet_mean
      - frechet_mean-methods
      - simulate.frechet_mean
  - title: Regression
    contents:
      - frechet_regression
      - predict.frechet_regression
      - anova.frechet_regression
      - plot.frechet_regression
      - frechet_regression-methods
  - title: Tests and clusters
    contents:
      - frechet_test
      - pairwise_frechet_test
      - frechet_sweep
      - frechet_changepoint
      - frechet_segments
      - frechet_kmeans
  - title: Block models and building graphs
    contents:
      - sbm_kernel
      - expected_spectrum
      - fit_kernel
      - graph_from_spectrum
