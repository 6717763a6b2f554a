#include <cmath>
#include <vector>

#include "checks.h"
#include "graph/cleaning.h"
#include "graph/numbering.h"

namespace graphmean {
namespace {

// One set of arcs in each form that the core takes.
struct Forms {
  explicit Forms(const Matrix& matrix) : dense(matrix) {
    std::vector<int> heads;
    for (int j = 0; j < dense.cols(); ++j) {
      for (int i = 0; i < dense.rows(); ++i) {
        if (dense(i, j) == 0) continue;
        rows.push_back(i);
        ends.push_back(i + 1);
        heads.push_back(j + 1);
        entries.push_back(dense(i, j));
      }
      starts.push_back(static_cast<int>(rows.size()));
    }
    ends.insert(ends.end(), heads.begin(), heads.end());
  }

  std::vector<Source> sources(const Rules& rules) const {
    const auto n = static_cast<Vertex>(dense.rows());
    const auto cells = static_cast<std::size_t>(dense.size());
    return {{DenseMatrix<double>{n, cells, dense.data()}, true, rules},
            {SparseMatrix{n, rows.size(), starts.data(), rows.data(), entries.data()}, true, rules},
            {EndColumns<int>{n, rows.size(), ends.data(), entries.data()}, true, rules}};
  }

  Matrix dense;
  std::vector<int> starts{0}, rows, ends;
  std::vector<double> entries;
};

Matrix as_matrix(const Graph& graph) {
  Matrix matrix = Matrix::Zero(graph.vertices(), graph.vertices());
  const Arcs& arcs = graph.arcs();
  for (Vertex v = 0; v < graph.vertices(); ++v) {
    for (std::size_t arc = arcs.offsets[v]; arc < arcs.offsets[v + 1]; ++arc) {
      matrix(v, arcs.heads[arc]) += arcs.weight(arc);
    }
  }
  return matrix;
}

bool is_refused(const Source& source) {
  try {
    Losses losses;
    cleaned(source, losses);
  } catch (const Unusable&) {
    return true;
  }
  return false;
}

}  // namespace

void check_cleaning(Context& context) {
  parallel_for(context, 120, [](std::size_t item) {
    Random random(2, item);
    const Vertex n = random.below(70);
    const int most = item % 2 == 0 ? 1 : 4;
    Matrix arcs = Matrix::NullaryExpr(n, n, [&] { return random.below(most + 1); });
    if (item % 3 == 0) arcs = arcs.cwiseMin(arcs.transpose()).eval();
    Forms forms(arcs);
    arcs.diagonal().setZero();
    const bool either = item % 5 < 2;
    const double least = most > 1 ? 2 : 0;
    Rules rules{Repeats::kMax, either ? OneWayArcs::kKeep : OneWayArcs::kDrop, least};
    Matrix expected = arcs.cwiseMin(arcs.transpose());
    if (either) expected = arcs.cwiseMax(arcs.transpose());
    expected = (expected.array() >= least).select(expected, 0);
    Losses losses;
    for (const Source& source : forms.sources(rules)) {
      require(as_matrix(cleaned(source, losses)) == expected, "every form gives one graph");
    }
    if (n < 20) return;
    const std::size_t rows = forms.rows.size();
    std::vector<int> numbered(2 * rows);
    const std::vector<int> ids =
        number_vertices(forms.ends.data(), forms.ends.data() + rows, rows, numbered.data());
    require(ids.at(numbered.back() - 1) == forms.ends.back(), "vertices keep their ids");
    if (most > 1) {
      rules = {Repeats::kMax, OneWayArcs::kKeep, {}, 0.1};
      const double wanted = std::nearbyint(0.1 * (n * (n - 1) / 2.0));
      require(cleaned(forms.sources(rules)[0], losses).edges() == wanted, "the density is met");
    }
    forms.rows.back() = forms.ends.back() = either ? n + 1 : -1;
    require(is_refused(forms.sources(rules)[1]) && is_refused(forms.sources(rules)[2]),
            "an end outside the graph is refused");
  });
}

}  // namespace graphmean
