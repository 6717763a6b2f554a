#include "graph/cleaning.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "graph/scans.h"

namespace graphmean {
namespace {

// Weights this close, relative to their size, differ by single-precision rounding alone.
constexpr double kRounding = 1e-6;
// Beside weights of size 1, this is the error that double-precision arithmetic leaves.
constexpr double kResidue = 1e-12;
constexpr double kNoArc = -HUGE_VAL;

template <class Test>
bool all_weights(const Arcs& arcs, const Test& test) {
  return all_pass(arcs.edge_weights.data(), arcs.edge_weights.size(), test);
}

constexpr auto is_nonzero = [](double weight) { return weight != 0; };

template <class Test>
void keep_weights_if(Arcs& arcs, const Test& test) {
  if (all_weights(arcs, test)) return;
  arcs.keep_if([&](Vertex, std::size_t arc, std::size_t) { return test(arcs.edge_weights[arc]); });
}

// A weight of zero is no edge, and a graph of zeros and ones, up to rounding, has no weights.
void drop_trivial_weights(Arcs& arcs) {
  const auto is_one = [](double weight) { return std::abs(weight - 1) < kResidue; };
  const auto is_residue = [](double weight) { return std::abs(weight) < kResidue; };
  if (all_weights(arcs, [&](double weight) { return is_one(weight) || is_residue(weight); }) &&
      !all_weights(arcs, is_residue)) {
    keep_weights_if(arcs, is_one);
    arcs.edge_weights = std::vector<double>();
  }
  keep_weights_if(arcs, is_nonzero);
}

// True only if each arc joins two vertices and has a reverse whose weight agrees, and then always
// if the arcs are in ascending order: the reverses of those that lead up to a vertex are the first
// to leave it, so a cursor finds them.
template <class Agree>
bool is_symmetric(Arcs& arcs, const Agree& agree) {
  std::vector<std::size_t> cursors(arcs.offsets);
  const std::size_t* ends = arcs.offsets.data() + 1;
  const Vertex* heads = arcs.heads.data();
  double* weights = arcs.weighted() ? arcs.edge_weights.data() : nullptr;
  for (Vertex v = 0, count = arcs.vertices(); v < count; ++v) {
    for (std::size_t arc = cursors[v], end = ends[v]; arc < end; ++arc) {
      const Vertex u = heads[arc];
      if (u <= v || u >= count) return false;
      const std::size_t reverse = cursors[u]++;
      if (reverse >= ends[u] || heads[reverse] != v) return false;
      if (weights != nullptr && !agree(weights[arc], weights[reverse])) return false;
    }
  }
  return true;
}

// Gives both the larger weight if they differ by rounding alone, as correlations often do.
constexpr auto evened = [](double& there, double& back) {
  const double stronger = std::max(there, back);
  if (!(std::abs(there - back) <= kRounding * std::abs(stronger))) return false;
  there = back = stronger;
  return true;
};

// The strongest pairs, with ties broken by vertex order.
void keep_density(Arcs& arcs, double density, Losses& losses) {
  const double n = arcs.vertices();
  const auto wanted = static_cast<std::size_t>(std::nearbyint(density * (n * (n - 1) / 2)));
  losses.below_density = arcs.heads.size() / 2 < wanted;
  if (arcs.heads.size() / 2 <= wanted) return;
  using Rank = std::pair<double, std::pair<Vertex, Vertex>>;
  const auto rank_of = [&](Vertex v, std::size_t arc) {
    return Rank(-arcs.weight(arc), std::minmax(v, arcs.heads[arc]));
  };
  if (wanted > 0 && all_weights(arcs, [&](double weight) { return weight == arcs.weight(0); })) {
    throw Unusable("one_weight");
  }
  std::vector<Rank> ranks;
  ranks.reserve(arcs.heads.size() / 2);
  for (Vertex v = 0; v < arcs.vertices(); ++v) {
    for (std::size_t arc = arcs.offsets[v]; arc < arcs.offsets[v + 1]; ++arc) {
      if (v < arcs.heads[arc]) ranks.push_back(rank_of(v, arc));
    }
  }
  const auto first_out = ranks.begin() + static_cast<std::ptrdiff_t>(wanted);
  std::nth_element(ranks.begin(), first_out, ranks.end());
  arcs.keep_if(
      [&](Vertex v, std::size_t arc, std::size_t) { return rank_of(v, arc) < *first_out; });
}

// `arcs` must be symmetric.
Arcs selected(Arcs arcs, const Rules& rules, Losses& losses) {
  if (rules.density) keep_density(arcs, *rules.density, losses);
  if (rules.threshold) {
    arcs.keep_if([&, least = *rules.threshold](Vertex, std::size_t arc, std::size_t) {
      return arcs.weight(arc) >= least;
    });
  }
  if (!rules.keep_weights) arcs.edge_weights = std::vector<double>();
  if (rules.density || rules.threshold) drop_trivial_weights(arcs);
  return arcs;
}

// The pairs joined in either direction, with the larger of their two weights, and the pairs joined
// in both, with the smaller.
std::pair<Arcs, Arcs> either_and_both(const Arcs& arcs) {
  const Arcs backward = reversed(arcs);
  const Arcs forward = reversed(backward);
  Arcs either;
  std::vector<double> weaker;
  double largest = 0;
  for (Vertex v = 0; v < forward.vertices(); ++v) {
    const auto head = [v](const Arcs& arcs, std::size_t arc) {
      return arc < arcs.offsets[v + 1] ? arcs.heads[arc] : arcs.vertices();
    };
    std::size_t out = forward.offsets[v];
    std::size_t in = backward.offsets[v];
    for (Vertex u; (u = std::min(head(forward, out), head(backward, in))) < forward.vertices();) {
      const double there = head(forward, out) == u ? forward.weight(out++) : kNoArc;
      const double back = head(backward, in) == u ? backward.weight(in++) : kNoArc;
      either.heads.push_back(u);
      either.edge_weights.push_back(std::max(there, back));
      weaker.push_back(std::min(there, back));
      if (weaker.back() != kNoArc) largest = std::max(largest, std::abs(weaker.back()));
    }
    either.offsets.push_back(either.heads.size());
  }
  for (std::size_t arc = 0; arc < weaker.size(); ++arc) {
    const double stronger = either.edge_weights[arc];
    const double gap = weaker[arc] == kNoArc ? std::abs(stronger) : stronger - weaker[arc];
    const bool is_even = gap <= kRounding * std::abs(stronger) + kResidue * largest;
    if (is_even && stronger != 0) weaker[arc] = stronger;
  }
  Arcs both{either.offsets, either.heads, std::move(weaker)};
  keep_weights_if(both, [](double weight) { return weight != kNoArc; });
  if (!forward.weighted()) either.edge_weights = both.edge_weights = {};
  return {std::move(either), std::move(both)};
}

// One-way arcs matter only if the selection would keep them.
Arcs selected_undirected(Arcs arcs, const Rules& rules, Losses& losses) {
  if (is_symmetric(arcs, evened)) return selected(std::move(arcs), rules, losses);
  auto [either, both] = either_and_both(arcs);
  if (rules.one_way == OneWayArcs::kDrop) return selected(std::move(both), rules, losses);
  either = selected(std::move(either), rules, losses);
  if (rules.one_way == OneWayArcs::kRefuse) {
    both = selected(std::move(both), rules, losses);
    if (both.offsets != either.offsets || both.heads != either.heads) throw Unusable("one_way");
    if (both.edge_weights != either.edge_weights) throw Unusable("uneven");
  }
  return std::move(either);
}

// Arcs with no loop and no repeat. Directed ones are in ascending order, for is_symmetric().
struct Distinct {
  Arcs arcs;
  bool directed;
};

template <class End>
Distinct distinct_arcs(const EndColumns<End>& list, const Source& source, Losses& losses) {
  const Rules& rules = source.rules;
  const bool adds_directions = rules.repeats == Repeats::kSum && rules.one_way == OneWayArcs::kKeep;
  const bool directed = source.directed && !adds_directions;
  Arcs arcs = listed_arcs(list, !directed);
  losses = merge_repeats(arcs, rules.repeats);
  if (directed) return {reversed(arcs), true};
  losses.loops /= 2;
  losses.repeats /= 2;
  return {std::move(arcs), false};
}

template <class Entry>
Distinct distinct_arcs(const DenseMatrix<Entry>& matrix, const Source&, Losses& losses) {
  return {matrix_arcs(matrix, losses.loops), true};
}

Distinct distinct_arcs(const SparseMatrix& matrix, const Source& source, Losses& losses) {
  Arcs arcs = stored_arcs(matrix);
  // Most matrices already are the adjacency structure, which this one check proves.
  if (source.directed && is_symmetric(arcs, std::equal_to<>()) && all_weights(arcs, is_nonzero)) {
    return {std::move(arcs), false};
  }
  drop_zeros_and_loops(arcs, losses.loops);
  return {source.directed ? std::move(arcs) : with_reverses(arcs), source.directed};
}

}  // namespace

Losses merge_repeats(Arcs& arcs, Repeats repeats) {
  if (repeats == Repeats::kSum) arcs.edge_weights.resize(arcs.heads.size(), 1);
  Losses losses;
  std::vector<Vertex> seen_from(arcs.vertices(), -1);
  std::vector<std::size_t> seen_at(arcs.weighted() ? arcs.vertices() : 0);
  arcs.keep_if([&, weighted = arcs.weighted()](Vertex v, std::size_t arc, std::size_t position) {
    const Vertex u = arcs.heads[arc];
    if (u != v && seen_from[u] != v) {
      seen_from[u] = v;
      if (weighted) seen_at[u] = position;
      return true;
    }
    if (u == v) {
      ++losses.loops;
    } else if (repeats == Repeats::kSum) {
      arcs.edge_weights[seen_at[u]] += arcs.edge_weights[arc];
    } else {
      ++losses.repeats;
      if (weighted) {
        // A missing or infinite weight must survive, to be refused.
        double& kept = arcs.edge_weights[seen_at[u]];
        const double other = arcs.edge_weights[arc];
        kept = std::isfinite(kept) && std::isfinite(other) ? std::max(kept, other) : NAN;
      }
    }
    return false;
  });
  return losses;
}

Graph cleaned(const Source& source, Losses& losses) {
  const Rules& rules = source.rules;
  auto [arcs, directed] = std::visit(
      [&](const auto& form) { return distinct_arcs(form, source, losses); }, source.form);
  if (!all_weights(arcs, [](double weight) { return std::abs(weight) < HUGE_VAL; })) {
    throw Unusable("missing");
  }
  if (!rules.threshold && !rules.density) drop_trivial_weights(arcs);
  return Graph(directed ? selected_undirected(std::move(arcs), rules, losses)
                        : selected(std::move(arcs), rules, losses));
}

}  // namespace graphmean
