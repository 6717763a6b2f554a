#' @export
plot.sbm_kernel <- function(x, ...) {
  check_no_dots(...)
  blocks <- tidy(x)
  centres <- cumsum(x$sizes) - x$sizes / 2
  tiles <- data.frame(
    x = centres[blocks$to], y = centres[blocks$from], width = x$sizes[blocks$to],
    height = x$sizes[blocks$from], value = blocks$probability
  )
  plot_tiles(tiles, scale_fill_entries(tiles$value, "Probability"))
}
