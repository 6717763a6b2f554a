# Installs what is missing. The other scripts source this file from the package's root.

requirements <- function(fields) {
  entries <- unlist(strsplit(stats::na.omit(read.dcf("DESCRIPTION", fields)[1, ]), ","))
  least <- ifelse(grepl(">=", entries), sub(".*>=\\s*([0-9.]+).*", "\\1", entries), "0.0")
  stats::setNames(least, trimws(sub("\\(.*", "", entries)))
}

any_version <- function(...) stats::setNames(rep("0.0", ...length()), c(...))

still_missing <- function(required) {
  is_met <- function(package) {
    nzchar(system.file(package = package)) && utils::packageVersion(package) >= required[[package]]
  }
  Filter(Negate(is_met), names(required))
}

# Debian's packages come built, but suit only Debian's own R.
can_use_apt <- function() {
  nzchar(Sys.which("apt-get")) && R.home() == "/usr/lib/R" && Sys.info()[["user"]] == "root"
}

install_from_apt <- function(packages) {
  system2("apt-get", c("update", "-qq"))
  known <- intersect(packages, system2("apt-cache", "pkgnames", stdout = TRUE))
  arguments <- c("install", "-y", "-qq", "--no-install-recommends", known)
  system2("apt-get", arguments, env = "DEBIAN_FRONTEND=noninteractive")
}

use_writable_library <- function() {
  if (file.access(.libPaths()[1], 2) != 0) {
    personal <- strsplit(Sys.getenv("R_LIBS_USER"), .Platform$path.sep)[[1]][1]
    dir.create(personal, recursive = TRUE, showWarnings = FALSE)
    .libPaths(personal)
  }
  if (!nzchar(Sys.getenv("MAKEFLAGS"))) {
    Sys.setenv(MAKEFLAGS = paste0("-j", parallel::detectCores()))
  }
}

install_missing <- function(required) {
  use_writable_library()
  if (length(still_missing(required)) > 0 && can_use_apt()) {
    install_from_apt(paste0("r-cran-", tolower(still_missing(required))))
  }
  if (length(still_missing(required)) > 0) {
    repos <- sub("^@CRAN@$", "https://cloud.r-project.org", getOption("repos"))
    utils::install.packages(still_missing(required), repos = repos)
  }
  left <- still_missing(required)
  if (length(left) > 0) stop("Could not install ", toString(left), call. = FALSE)
}

install_graphmean <- function(fields = NULL) {
  install_missing(requirements(c("Imports", "LinkingTo", fields)))
  message("Compiling graphmean, which takes a few minutes the first time.")
  log <- tempfile()
  arguments <- c("CMD", "INSTALL", "-l", shQuote(.libPaths()[1]), ".")
  if (system2(file.path(R.home("bin"), "R"), arguments, log, log) != 0) {
    writeLines(utils::tail(readLines(log), 40))
    stop("Could not install graphmean", call. = FALSE)
  }
}
