usual_end_names <- local({
  stems <- c("v", "x", "var", "id", "node", "vertex", "name", "person", "user", "gene", "roi")
  rbind(
    c("from", "to"), c("source", "target"), c("source", "destination"), c("source", "dest"),
    c("src", "dst"), c("src", "dest"), c("src", "tgt"), c("origin", "destination"),
    c("sender", "receiver"), c("sender", "recipient"), c("tail", "head"), c("ego", "alter"),
    c("i", "j"), c("u", "v"), c("row", "col"), c("row", "column"), c("nodea", "nodeb"),
    c("parent", "child"), c("networkxfrom", "networkxto"), cbind(paste0(stems, 1), paste0(stems, 2))
  )
})

plain_names <- function(names) tolower(replaced(names, "[^A-Za-z0-9]+", ""))

name_stems <- function(names) {
  tolower(replaced(names, "(?i)[^a-z0-9]|(?<=.)(?:(?:node|vertex)(?:.?id)?|id)$", ""))
}

# The positions of two columns with names such as from/to, FromNodeId/ToNodeId or node1/node2. V1
# and V2 beside V3 are just R's names for any columns.
usual_ends <- function(names) {
  stems <- name_stems(names)
  ends <- matrix(match(usual_end_names, stems), ncol = 2)
  is_pair <- function(i) !chartr("2", "3", usual_end_names[i, 2]) %in% stems[-ends[i, ]]
  found <- Find(is_pair, which(!is.na(ends[, 1] + ends[, 2])))
  if (!is.null(found)) ends[found, ]
}

named_weights <- function(table, rules) {
  which(plain_names(table$header) %in% c(usual_weight_names, plain_names(rules$weight_column)))
}
