# Each edge list leaves several copies behind. R would let them pile up for as long as its heap has
# room, and mapping fresh memory for the next ones costs more than collecting them does.
# Gives a function to call with the edge count of each graph, once that graph is done with.
new_collector <- function(least_edges = 5e5) {
  allowance <- least_edges
  function(edges) {
    allowance <<- allowance - edges
    if (allowance < 0) {
      seconds <- system.time(gc(FALSE, full = FALSE), gcFirst = FALSE)[["elapsed"]]
      # Collections are slow in an R process that holds many strings, and must then be rare.
      allowance <<- max(least_edges, 2e8 * seconds)
    }
  }
}
