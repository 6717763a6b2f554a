// From graphs to spectra.
#include <atomic>
#include <cmath>
#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "glue_graph.h"
#include "graph/traits.h"
#include "spectrum/spectrum.h"
#include "support/accuracy.h"
#include "support/parallel.h"

using namespace graphmean;
using Rcpp::Named;

namespace {

// Keeps R's objects alive while other threads read them, and no longer.
class Loans {
 public:
  explicit Loans(std::size_t count) : returned_(count) {}

  // On the main thread alone.
  void lend(std::size_t item, const Rcpp::RObject& object) {
    held_.remove_if([&](const auto& loan) { return returned_[loan.first].load(); });
    held_.emplace_back(item, object);
  }
  void give_back(std::size_t item) { returned_[item] = true; }

 private:
  std::vector<std::atomic<bool>> returned_;
  std::list<std::pair<std::size_t, Rcpp::RObject>> held_;
};

}  // namespace

// `fetch(i)` gives edges_of() graph i, or NULL to skip it. The main thread only fetches, which
// overlaps with cleaning and solving, and few graphs are in memory at a time.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_spectra(const Rcpp::Function& fetch, int count, int rank, int lowest,
                       const Rcpp::List& control) {
  Context context = glue::as_context(control);
  Loans loans(count);
  std::vector<std::optional<Source>> sources(count);
  std::vector<std::string> faults(count);
  Matrix values = Matrix::Constant(count, rank + lowest, NAN);
  Matrix traits = Matrix::Zero(count, Traits::kFlatSize);
  Matrix degrees = Matrix::Zero(count, kProfileBins);
  Matrix losses = Matrix::Zero(count, glue::as_vector({}).size());
  Vector vertices = Vector::Zero(count);
  Vector edges = Vector::Zero(count);
  Vector weighted = Vector::Zero(count);
  const Prepare prepare = [&](std::size_t i) -> std::size_t {
    const Rcpp::RObject graph = fetch(i + 1);
    if (graph.isNULL()) return 0;
    try {
      const Source& source = sources[i].emplace(glue::as_source(Rcpp::List(graph)));
      loans.lend(i, graph);
      return source.size();
    } catch (const Unusable& fault) {
      faults[i] = fault.what();
      return 0;
    }
  };
  const auto summarise = [&](Index i, const Source& source) {
    Losses lost;
    const Graph graph = cleaned(source, lost);
    loans.give_back(i);
    const Traits own = traits_of(graph);
    losses.row(i) = glue::as_vector(lost);
    vertices[i] = graph.vertices();
    edges[i] = static_cast<double>(graph.edges());
    weighted[i] = graph.weighted() ? 1 : 0;
    degrees.row(i) = own.degrees;
    traits.row(i) = own.flat();
    values.row(i) = spectrum_of(graph, rank, lowest, context);
  };
  const Task work = [&](std::size_t i) {
    try {
      if (const auto& source = sources[i]) summarise(static_cast<Index>(i), *source);
    } catch (const Unusable& fault) {
      loans.give_back(i);
      faults[i] = fault.what();
    } catch (const NotConverged&) {
      faults[i] = "unsolved";
    }
    context.finish_item();
  };
  parallel_for(context, count, work, prepare);
  return Rcpp::List::create(Named("values") = values, Named("vertices") = vertices,
                            Named("edges") = edges, Named("degrees") = degrees,
                            Named("traits") = traits, Named("weighted") = weighted,
                            Named("losses") = losses, Named("faults") = faults);
}

// [[Rcpp::export(rng = false)]]
Eigen::MatrixXd cpp_eigenvectors(const Rcpp::List& graph, int rank, const Rcpp::List& control) {
  Context context = glue::as_context(control);
  return top_eigenpairs(glue::as_graph(graph), {rank, true}, context).vectors;
}
