plot_fit <- function(fit, along, level) {
  has_few_levels <- function(name) {
    !is_continuous(fit, name) && length(unique(fit$covariates[[name]])) <= 6
  }
  by <- Find(has_few_levels, setdiff(names(fit$covariates), along))
  grid <- covariate_grid(
    fit, lapply(stats::setNames(nm = c(along, by)), covariate_range, fit = fit, count = 100)
  )
  bands <- suppressWarnings(stats::predict(fit, grid, interval = "confidence", level = level))
  continuous <- is_continuous(fit, along)
  index <- eigenvalue_index(metric_of(fit$spectra))
  long <- function(covariates, values) {
    rows <- c(row(values[[1]]))
    data.frame(
      x = if (continuous) covariates[[along]][rows] else factor(covariates[[along]][rows]),
      group = if (is.null(by)) "" else factor(covariates[[by]][rows]),
      eigenvalue = index[col(values[[1]])], lapply(values, c)
    )
  }
  curves <- long(grid, bands)
  observed <- long(fit$covariates, list(value = as.matrix(fit$spectra)))
  observed <- observed[rep(fit$smoother$weights > 0, length(index)), ]
  # ggplot2 fails on a ribbon that is missing throughout.
  banded <- curves[stats::ave(!is.na(curves$lwr), curves$group, curves$eigenvalue, FUN = any), ]
  interval <- ggplot2::aes(y = .data$fit, ymin = .data$lwr, ymax = .data$upr)
  dodge <- ggplot2::position_dodge(if (continuous) 0 else 0.6)
  ggplot2::ggplot(curves, ggplot2::aes(.data$x, colour = .data$group, fill = .data$group)) +
    ggplot2::geom_point(
      ggplot2::aes(y = .data$value), observed,
      size = 1, alpha = 0.7 * point_opacity(nobs(fit)),
      position = if (continuous) "identity" else dodge
    ) +
    (if (continuous) {
      list(
        ggplot2::geom_ribbon(interval, banded, alpha = 0.2, colour = NA, na.rm = TRUE),
        ggplot2::geom_line(ggplot2::aes(y = .data$fit), linewidth = 0.7, na.rm = TRUE)
      )
    } else {
      list(
        ggplot2::geom_linerange(interval, position = dodge, linewidth = 0.6, na.rm = TRUE),
        ggplot2::geom_point(ggplot2::aes(y = .data$fit), position = dodge, size = 2, na.rm = TRUE),
        ggplot2::guides(x = ggplot2::guide_axis(angle = 45))
      )
    }) +
    scale_groups(by, length(unique(curves$group))) +
    facet_eigenvalues() +
    ggplot2::labs(
      x = along, y = eigenvalue_title(fit$spectra),
      caption = if (any(is.na(curves$lwr) & !is.na(curves$fit))) {
        paste("There is no interval where the fit rests on one", sampling_unit(fit))
      }
    )
}

plot_residuals <- function(fit) {
  fitted <- in_use(fit$smoother, fit$fitted)
  data <- data.frame(
    eigenvalue = eigenvalue_index(metric_of(fit$spectra))[col(fitted)], fitted = c(fitted),
    residual = c(in_use(fit$smoother, fit$residuals))
  )
  ggplot2::ggplot(data, ggplot2::aes(.data$fitted, .data$residual)) +
    ggplot2::geom_hline(yintercept = 0, colour = palette$target) +
    ggplot2::geom_point(
      alpha = point_opacity(nobs(fit)), colour = palette$sample, size = 1, na.rm = TRUE
    ) +
    facet_eigenvalues("free") +
    ggplot2::labs(x = "Fitted", y = "Residual")
}
