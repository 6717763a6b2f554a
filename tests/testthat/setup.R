withr::local_options(graphmean.threads = 2, .local_envir = teardown_env())
