// What a graph looks like, in numbers that need no matched vertices and can be averaged.
#pragma once

#include <cmath>

#include "graph/degrees.h"
#include "graph/graph.h"
#include "support/linear_algebra.h"

namespace graphmean {

struct Traits {
  static constexpr Index kComponentSizes = 16;
  static constexpr Index kStrengthBins = 32;
  // Saved spectra hold flattened traits, so a new trait goes at the end.
  static constexpr Index kFlatSize = 4 + kComponentSizes + kHubKnots + kStrengthBins + kProfileBins;

  Vector degrees;  // the profile of the sorted degrees, which is stored apart from the rest

  double weight = NAN;      // the mean absolute weight of an edge
  double bulk_edge = NAN;   // where the bulk would end, if the edges were independent
  double clustering = NAN;  // from a sample of the wedges
  double components = NAN;  // those with an edge
  Vector component_sizes;   // the largest of those, descending
  Vector hubs;              // see hub_curve()
  Vector strengths;         // the profile of the sorted sums of absolute weights
  Vector edge_weights;      // the profile of the sorted weights

  Vector flat() const;
};

// `flat` may be empty or hold NaN, where only the degrees are known.
Traits as_traits(const Vector& degrees, const Vector& flat);

// Takes about one pass over the edges, unless the clustering is to be `exact`.
Traits traits_of(const Graph& graph, bool exact = false);

}  // namespace graphmean
