// Graphs on their way between R and the core.
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "glue_graph.h"
#include "graph/numbering.h"

using namespace graphmean;
using Rcpp::Named;

namespace {

// NULL if the list has no such element. Unlike Rcpp's lookup, it allocates nothing.
SEXP field(SEXP list, const char* name) {
  SEXP names = Rf_getAttrib(list, R_NamesSymbol);
  for (R_xlen_t i = 0; i < Rf_xlength(names); ++i) {
    if (std::strcmp(CHAR(STRING_ELT(names, i)), name) == 0) return VECTOR_ELT(list, i);
  }
  return R_NilValue;
}

bool is(SEXP string, const char* text) {
  return !Rf_isNull(string) && Rcpp::as<std::string>(string) == text;
}

std::optional<double> optional_number(SEXP number) {
  return Rf_isNull(number) ? std::nullopt : std::optional(Rcpp::as<double>(number));
}

void require_length(SEXP vector, std::size_t length) {
  if (static_cast<std::size_t>(Rf_xlength(vector)) < length) throw Unusable("damaged");
}

const int* integers(SEXP vector, std::size_t length) {
  require_length(vector, length);
  if (!Rf_isInteger(vector) && !Rf_isLogical(vector)) throw Unusable("damaged");
  return INTEGER(vector);
}

const double* doubles(SEXP vector, std::size_t length) {
  if (Rf_isNull(vector)) return nullptr;
  require_length(vector, length);
  if (!Rf_isReal(vector)) throw Unusable("damaged");
  return REAL(vector);
}

Rules as_rules(SEXP graph) {
  SEXP rules = field(graph, "rules");
  SEXP symmetrize = field(rules, "symmetrize");
  return {is(field(rules, "repeats"), "sum") ? Repeats::kSum : Repeats::kMax,
          is(symmetrize, "either") ? OneWayArcs::kKeep
          : is(symmetrize, "both") ? OneWayArcs::kDrop
                                   : OneWayArcs::kRefuse,
          optional_number(field(rules, "threshold")), optional_number(field(rules, "density")),
          Rf_asLogical(field(graph, "keeps_weights")) != 0};
}

decltype(Source::form) as_form(SEXP graph) {
  const int n = Rcpp::as<int>(field(graph, "vertices"));
  if (n < 0) throw Unusable("damaged");
  SEXP weights = field(graph, "weights");
  if (SEXP dense = field(graph, "dense"); !Rf_isNull(dense)) {
    const std::size_t size = static_cast<std::size_t>(n) * n;
    if (Rf_isReal(dense)) return DenseMatrix<double>{n, size, doubles(dense, size)};
    return DenseMatrix<int>{n, size, integers(dense, size)};
  }
  if (SEXP rows = field(graph, "rows"); !Rf_isNull(rows)) {
    const std::size_t size = Rf_xlength(rows);
    return SparseMatrix{n, size, integers(field(graph, "starts"), n + 1), integers(rows, size),
                        doubles(weights, size)};
  }
  SEXP ends = field(graph, "ends");
  const std::size_t rows = Rf_xlength(ends) / 2;
  if (Rf_isReal(ends)) return EndColumns<double>{n, rows, REAL(ends), doubles(weights, rows)};
  return EndColumns<int>{n, rows, integers(ends, 2 * rows), doubles(weights, rows)};
}

SEXP weights_or_null(const EdgeList& list) {
  return list.edge_weights.empty() ? R_NilValue : Rcpp::wrap(list.edge_weights);
}

}  // namespace

Source glue::as_source(const Rcpp::List& graph) {
  return {as_form(graph), Rf_asLogical(field(graph, "directed")) == 1, as_rules(graph)};
}

Graph glue::as_graph(const Rcpp::List& graph) {
  Losses losses;
  return cleaned(as_source(graph), losses);
}

Rcpp::List glue::release(EdgeList& list) {
  Rcpp::NumericVector ends = Rcpp::no_init(2 * static_cast<R_xlen_t>(list.edges.size()));
  double* end = ends.begin();
  for (const Edge& edge : list.edges) {
    *end++ = edge.a + 1;
    *end++ = edge.b + 1;
  }
  const Rcpp::RObject weights = weights_or_null(list);
  list = {list.vertices, {}};
  return Rcpp::List::create(Named("vertices") = list.vertices, Named("edges") = ends,
                            Named("weights") = weights);
}

// The cleaned graph as glue::release() gives it, and its `losses`; or the key of its `fault`.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_clean(const Rcpp::List& graph) {
  try {
    Losses losses;
    EdgeList list = cleaned(glue::as_source(graph), losses).edge_list();
    return Rcpp::List::create(Named("graph") = glue::release(list),
                              Named("losses") = glue::as_vector(losses));
  } catch (const Unusable& fault) {
    return Rcpp::List::create(Named("fault") = fault.what());
  }
}

// There are no `ids` if number_vertices() declines, as it does for NA.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_number_vertices(const Rcpp::IntegerVector& from, const Rcpp::IntegerVector& to) {
  const auto rows = static_cast<int>(from.size());
  Rcpp::IntegerMatrix ends = Rcpp::no_init(rows, 2);
  const std::vector<int> ids =
      number_vertices(from.begin(), integers(to, rows), rows, ends.begin());
  return Rcpp::List::create(Named("ids") = ids, Named("ends") = ends);
}

// [[Rcpp::export(rng = false)]]
void cpp_check_interrupt() { Rcpp::checkUserInterrupt(); }
