thread_count <- function() {
  threads <- getOption("graphmean.threads") %||% default_threads()
  check_number(threads, 1, 1024, whole = TRUE, arg = "graphmean.threads")
  threads
}

# availableCores() starts a program to count the cores, which takes longer than many whole jobs.
default_threads <- local({
  known <- NULL
  function() {
    setting <- list(Sys.getpid(), getOption("mc.cores"), Sys.getenv("_R_CHECK_LIMIT_CORES_"))
    if (!identical(known$setting, setting)) {
      known <<- list(setting = setting, cores = unname(parallelly::availableCores()))
    }
    known$cores
  }
})

# What a C++ routine needs to run on threads and to show progress until the caller returns.
#
# A routine that calls back into R runs under suspendInterrupts(), and `report` alone lets them
# through. Elsewhere one could jump past running threads, or make igraph 2 free memory twice.
local_control <- function(task, total = NA, .envir = parent.frame()) {
  force(.envir)
  bar <- NULL
  started <- proc.time()[["elapsed"]]
  report <- function(finished) {
    allowInterrupts(cpp_check_interrupt())
    if (is.null(bar)) {
      # Most calls end too soon to be worth a bar.
      if (proc.time()[["elapsed"]] - started < 0.1) {
        return()
      }
      bar <<- cli::cli_progress_bar(
        task,
        total = if (isTRUE(total > 1)) total else NA,
        format = if (!isTRUE(total > 1)) "{cli::pb_spin} {cli::pb_name}{cli::pb_elapsed}",
        current = FALSE, auto_terminate = FALSE, .envir = .envir
      )
    }
    cli::cli_progress_update(id = bar, set = finished, .envir = .envir)
  }
  list(threads = thread_count(), report = report)
}

# The one number that the C++ core takes from R's generator.
draw_seed <- function() sample.int(.Machine$integer.max, 1)
