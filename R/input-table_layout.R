# The separator and width of a delimited table, and where it starts.

count_fields <- function(lines, separator) {
  # A lone quote in a title must not swallow the lines below it.
  unpaired <- nchar(gsub("[^\"]", "", lines)) %% 2 == 1
  lines[unpaired] <- gsub("\"", "", lines[unpaired])
  connection <- withr::local_connection(textConnection(lines, encoding = "bytes"))
  utils::count.fields(connection, trimws(separator, whitespace = " "), "\"", comment.char = "")
}

# The first separator that splits most of these lines alike, and the `width` that it gives.
table_layout <- function(lines, label) {
  number <- "[-+]?[0-9]*[.,]?[0-9]+([eE][-+]?[0-9]+)?"
  spaced_numbers <- grepl(sprintf("^\\s*%s(\\s+%s)+\\s*$", number, number), lines, perl = TRUE)
  mixed_spacing <- mean(spaced_numbers) > 0.5 && any(grepl("\\S ", lines[spaced_numbers]))
  for (separator in if (mixed_spacing) " " else c("\t", ";", ",", "|", " ")) {
    counts <- count_fields(lines, separator)
    # Titles are at the top, so the end of a short file decides.
    counts <- utils::tail(counts, ceiling(length(counts) / 2))
    if (mean(counts > 1) > 0.5) {
      width <- which.max(tabulate(counts[counts > 1]))
      return(list(separator = separator, width = width))
    }
  }
  abort("{label} has no table with two columns or more.")
}

# Spreadsheets pad a title with separators, so a line with one cell is no row of the table either.
lines_above_table <- function(lines, layout) {
  one_cell <- grepl(
    paste0("^(\"[^\"]*\"|[^", layout$separator, "]*)[", layout$separator, "]*$"), lines
  )
  match(TRUE, count_fields(lines, layout$separator) == layout$width & !one_cell, 1) - 1
}
