// Summaries of sorted degrees, which can be averaged over graphs of any sizes.
#pragma once

#include <vector>

#include "graph/graph.h"
#include "support/linear_algebra.h"

namespace graphmean {

constexpr Index kProfileBins = 64;
constexpr Index kHubKnots = 48;

// The mean of ascending values in each of `bins` equal shares of them.
Vector bin_means(const Vector& ascending, Index bins);

// The reverse: `count` ascending values with these means, and no variation within a bin.
Vector spread_bins(const Vector& means, Index count);

Vector sorted_degrees(const Graph& graph);

// The largest degrees, at ranks that grow geometrically from the first to a sixteenth of them all.
// A bin would blur them, and they decide the top eigenvalues of a sparse graph.
Vector hub_curve(const Vector& ascending);

// Whole, ascending degrees that follow a profile and a hub curve, which may be empty, and have
// these many edges.
std::vector<Vertex> degree_sequence(const Vector& profile, const Vector& hubs, Vertex vertices,
                                    double edges);

}  // namespace graphmean
