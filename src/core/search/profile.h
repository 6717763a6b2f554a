// Degree profiles, which say how much a graph looks like a sample.
#pragma once

#include "graph/degrees.h"
#include "support/linear_algebra.h"

namespace graphmean {

// The mean degree in each of kProfileBins equal shares of the vertices, from low to high.
Vector degree_profile(const Graph& graph);

// How much each vertex's degree must grow for the graph to have this profile, if there is one.
Eigen::ArrayXf degree_shortfall(const Graph& graph, const Vector& profile);

// The mean absolute difference between two profiles, over the mean degree of the second.
double profile_deviation(const Vector& profile, const Vector& reference);

}  // namespace graphmean
