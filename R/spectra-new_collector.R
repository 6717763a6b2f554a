# Each edge list leaves several copies behind. R would let them pile up for as long as its heap has
# room, and mapping fresh memory for the next ones costs more than collecting them does.
# Gives a function to call between graphs, with the edges of the last and the number still to come.
new_collector <- function(least_edges = 5e5) {
  period <- least_edges
  piled_up <- 0
  function(edges, graphs_left) {
    piled_up <<- piled_up + edges
    if (min(piled_up, edges * graphs_left) > period) {
      started <- proc.time()
      gc(FALSE, full = FALSE)
      # Collections are slow in an R process that holds many strings, and must then be rare.
      period <<- max(least_edges, 2e8 * (proc.time() - started)[["elapsed"]])
      piled_up <<- 0
    }
  }
}
