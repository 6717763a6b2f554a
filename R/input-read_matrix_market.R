# Matrix Market: a banner, the size, and then the entries by coordinates or column by column.
read_matrix_market <- function(text, label) {
  banner <- tolower(matches_in(text, "^\\s*%+\\h*(?i)MatrixMarket\\h+matrix.*"))
  says <- function(word) any(has_match(banner, paste0("\\h", word)))
  if (!says("(?:coordinate|array)") || says("(?:complex|skew|hermitian)")) {
    abort("{label} lacks the banner of a real, general or symmetric Matrix Market matrix.")
  }
  connection <- withr::local_connection(rawConnection(charToRaw(text)))
  numbers <- function(...) scan(connection, comment.char = "%", quiet = TRUE, ...)
  size <- numbers(n = 2 + says("coordinate"))
  n <- size[1]
  check_vertex_count(n, label)
  if (!identical(n, size[2])) {
    abort("{label} is a {n} x {size[2]} matrix, like two-mode data, and must be square.")
  }
  entries <- numbers()
  width <- if (says("array")) 1 else if (says("pattern")) 2 else 3
  count <- if (width > 1) size[3] else if (says("symmetric")) n * (n + 1) / 2 else n^2
  if (!isTRUE(length(entries) == width * count)) {
    abort("{label} should hold {format_number(count)} entries of {width} number{?s}, and does not.")
  }
  rows <- if (width > 1) {
    matrix(entries, ncol = width, byrow = TRUE)
  } else {
    lengths <- if (says("symmetric")) rev(seq_len(n)) else rep(n, n)
    cbind(sequence(lengths, n - lengths + 1), rep(seq_len(n), lengths), entries)
  }
  if (width != 2) rows <- rows[!rows[, 3] %in% 0, , drop = FALSE]
  weights <- if (width != 2) rows[, 3]
  new_arcs(n, ends = rows[, 1:2, drop = FALSE], weights = weights, directed = !says("symmetric"))
}
