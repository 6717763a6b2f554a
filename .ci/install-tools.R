# What the checks need beyond the package's own dependencies.
source("tools/setup.R")
programs <- c("clang-format", "clang-tidy", "git", "pandoc", "qpdf")
absent <- programs[!nzchar(Sys.which(programs))]
if (length(absent) > 0 && can_use_apt()) install_from_apt(absent)
install_missing(any_version("lintr", "remotes"))
stopifnot(nzchar(Sys.which(programs)))
