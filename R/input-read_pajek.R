# A Pajek network, alone or in a project: *Vertices, and then any sections of edges and arcs.
read_pajek <- function(text, label) {
  text <- paste0("\n", replaced(text, "(?m)^(?:\\h*%.*|\\h+)", ""))
  sections <- strsplit(text, "\n*", fixed = TRUE, useBytes = TRUE)[[1]][-1]
  titles <- tolower(as_utf8(vapply(sections, first_match, "", ".*", USE.NAMES = FALSE)))
  kinds <- replaced(titles, "^\\h*(\\w*).*", "\\1")
  bodies <- as_utf8(sub(".*", "", sections, perl = TRUE, useBytes = TRUE))
  ties <- which(kinds %in% c("edges", "arcs", "edgeslist", "arcslist", "matrix"))
  start <- match("vertices", kinds)
  others <- c("network", "vertices", "partition", "vector", "permutation", "cluster", "hierarchy")
  if (is.na(start) || !all(kinds[-c(start, ties)] %in% c(others, "description"))) {
    abort("{label} is not a Pajek network: it lacks {.code *Vertices}, or has an unknown section.")
  }
  relations <- unique(matches_in(as_text(titles[ties]), ":\\h*\\d+"))
  if (any(cumsum(kinds == "vertices")[ties] != 1) || length(relations) > 1) {
    abort("{label} holds several networks or relations. Save one per file.")
  }
  size <- as.numeric(matches_in(titles[start], "\\d+"))
  check_vertex_count(size[1], label)
  parts <- lapply(ties[has_match(bodies[ties], "\\S")], \(i) pajek_ties(bodies[i], kinds[i], size))
  rows <- do.call(rbind, c(list(matrix(0, 0, 4)), parts))
  if (anyNA(rows[, 1:2])) stop("An edge lacks an end.", call. = FALSE)
  weights <- if (!all(is.na(rows[, 3]))) replace(rows[, 3], is.na(rows[, 3]), 1)
  names <- pajek_names(bodies[[start]], size[1])
  row_arcs(rows[, 1:2, drop = FALSE], names, weights, rows[, 4] == 1, size[1])
}

# The first fields of each line. Colours, shapes and the like follow them.
leading_fields <- function(body, what) {
  scan(
    text = body, what = what, flush = TRUE, fill = TRUE, quote = "\"", na.strings = character(),
    quiet = TRUE, encoding = "UTF-8"
  )
}

# A row for each tie: its ends, its weight or NA, and whether it is an arc.
pajek_ties <- function(body, kind, size) {
  is_arc <- startsWith(kind, "arcs") || (kind == "matrix" && length(size) == 1)
  ties <- if (kind == "matrix") {
    # In a two-mode network, the rows are the first vertices and the columns the rest.
    shape <- if (is_arc) c(size, size) else c(size[2], size[1] - size[2])
    values <- scan(text = body, quiet = TRUE)
    if (length(values) != prod(shape)) stop("Its matrix has the wrong size.", call. = FALSE)
    at <- which(values != 0 | is.na(values)) - 1
    cbind(at %/% shape[2] + 1, at %% shape[2] + 1 + size[1] - shape[2], values[at + 1])
  } else if (endsWith(kind, "list")) {
    ids <- lapply(strsplit(matches_in(body, ".+"), "[ \t]+"), function(ids) abs(as.numeric(ids)))
    cbind(rep(vapply(ids, `[`, 0, 1), lengths(ids) - 1), unlist(lapply(ids, `[`, -1)), NA)
  } else {
    # Weights are slow to read as text, and few files need it.
    spelled <- function(error) leading_fields(body, list(0, 0, ""))
    fields <- tryCatch(leading_fields(body, list(0, 0, 0)), error = spelled)
    weights <- as_numbers(fields[[3]])
    # A colour may stand in a weight's place, but a broken number must be refused.
    others <- which(is.na(weights))
    weights[others[has_match(fields[[3]][others], "^[-+.\\d]")]] <- Inf
    cbind(fields[[1]], fields[[2]], weights)
  }
  if (ncol(ties) == 3 && nrow(ties) > 0) cbind(ties, is_arc)
}

pajek_names <- function(body, vertices) {
  fields <- leading_fields(body, list(0, ""))
  if (any(fields[[1]] < 1 | fields[[1]] > vertices)) stop("It lists vertices beyond its count.")
  named <- nzchar(fields[[2]])
  if (any(named)) {
    check_memory(100 * vertices, "paths")
    replace(as.character(seq_len(vertices)), fields[[1]][named], id_text(fields[[2]][named]))
  }
}
