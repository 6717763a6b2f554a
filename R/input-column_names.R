usual_end_names <- matrix(ncol = 2, byrow = TRUE, scan(what = "", quiet = TRUE, text = "
  from to  source target  source destination  source dest  src dst  src dest  src tgt  ego alter
  origin destination  sender receiver  sender recipient  tail head  i j  u v  parent child
  row col  row column  nodea nodeb  networkxfrom networkxto  v1 v2  x1 x2  var1 var2  id1 id2
  node1 node2  vertex1 vertex2  name1 name2  person1 person2  user1 user2  gene1 gene2  roi1 roi2"))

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
