// A random simple graph with given degrees, in which a share of the edges join nearby vertices.
#pragma once

#include <vector>

#include "graph/graph.h"
#include "support/context.h"
#include "support/random.h"

namespace graphmean {

// The vertices fill a cube in the order of their numbers. As in a geometric inhomogeneous random
// graph (Bringmann, Keusch and Lengler 2019), a vertex of higher degree reaches farther. With no
// local and no opposed edges, this is the configuration model.
struct Geometry {
  int dimension = 1;
  double local = 0;    // the share of the edges that join nearby vertices
  double reach = 1;    // how many vertices are nearby, over the degree
  double opposed = 0;  // the share of the other edges that must run between two halves
};

EdgeList match_stubs(const std::vector<Vertex>& degrees, const Geometry& geometry, Random& random,
                     Context& context);

}  // namespace graphmean
