// The one path from any form of graph to a simple, undirected one: loops go, repeats combine, the
// two directions are reconciled, and the strongest edges are picked.
#pragma once

#include <cstddef>
#include <optional>
#include <variant>

#include "graph/graph.h"

namespace graphmean {

enum class Repeats { kMax, kSum };
enum class OneWayArcs { kRefuse, kKeep, kDrop };

struct Rules {
  Repeats repeats = Repeats::kMax;
  OneWayArcs one_way = OneWayArcs::kRefuse;
  std::optional<double> threshold = {};
  std::optional<double> density = {};
  bool keep_weights = true;
};

struct Source {
  std::variant<EndColumns<int>, EndColumns<double>, DenseMatrix<int>, DenseMatrix<double>,
               SparseMatrix>
      form;
  bool directed = false;  // if not, each row or entry is an edge; a dense matrix always is
  Rules rules = {};

  // The rows or entries to be read.
  std::size_t size() const {
    return std::visit([](const auto& one) { return one.size; }, form);
  }
};

// What the user should be told.
struct Losses {
  std::size_t loops = 0;
  std::size_t repeats = 0;
  bool below_density = false;
};

// The graph has no weights if they would all be 1. Throws Unusable.
Graph cleaned(const Source& source, Losses& losses);

// The first step alone.
Losses merge_repeats(Arcs& arcs, Repeats repeats);

}  // namespace graphmean
