// From matrices and arcs to pairs of vertices.
#include <algorithm>
#include <cmath>
#include <vector>

#include "glue_graph.h"
#include "graph/pairs.h"

using namespace graphmean;
using Rcpp::Named;

// The entries other than zero. Of a symmetric matrix, only those of one triangle.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_matrix_arcs(const Rcpp::NumericMatrix& matrix) {
  const int n = matrix.nrow();
  const Eigen::Map<const Matrix> entries(matrix.begin(), n, n);
  std::vector<Edge> arcs;
  bool directed = false;
  for (int j = 0; j < n; ++j) {
    for (int i = 0; i < n; ++i) {
      if (entries(i, j) != 0) arcs.push_back({i, j});
    }
  }
  for (const auto [i, j] : arcs) directed = directed || (i != j && entries(i, j) != entries(j, i));
  const auto is_mirror = [&](Edge arc) { return !directed && arc.a > arc.b; };
  arcs.erase(std::remove_if(arcs.begin(), arcs.end(), is_mirror), arcs.end());
  const auto count = static_cast<int>(arcs.size());
  Rcpp::NumericMatrix ends = Rcpp::no_init(count, 2);
  Rcpp::NumericVector weights = Rcpp::no_init(count);
  for (int k = 0; k < count; ++k) {
    ends(k, 0) = arcs[k].a + 1;
    ends(k, 1) = arcs[k].b + 1;
    weights[k] = entries(arcs[k].a, arcs[k].b);
  }
  return Rcpp::List::create(Named("ends") = ends, Named("weights") = weights,
                            Named("directed") = directed);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_merge_arcs(const Rcpp::List& arcs, const std::vector<double>& weights) {
  const std::vector<Pair> pairs = merge_arcs(glue::as_edge_list(arcs), weights);
  const auto count = static_cast<int>(pairs.size());
  Rcpp::NumericMatrix ends = Rcpp::no_init(count, 2);
  Rcpp::NumericVector stronger = Rcpp::no_init(count);
  Rcpp::NumericVector weaker = Rcpp::no_init(count);
  double arcs_kept = 0;
  for (int i = 0; i < count; ++i) {
    ends(i, 0) = pairs[i].ends.a + 1;
    ends(i, 1) = pairs[i].ends.b + 1;
    stronger[i] = std::max(pairs[i].forward, pairs[i].backward);
    weaker[i] = std::min(pairs[i].forward, pairs[i].backward);
    arcs_kept += weaker[i] > -HUGE_VAL ? 2 : 1;
  }
  return Rcpp::List::create(Named("ends") = ends, Named("stronger") = stronger,
                            Named("weaker") = weaker, Named("arcs") = arcs_kept);
}
