// Graphs with given degrees and component sizes, whose edges are as local as a geometry says.
#pragma once

#include <vector>

#include "graph/graph.h"
#include "graph/traits.h"
#include "model/stub_matching.h"
#include "support/context.h"
#include "support/random.h"

namespace graphmean {

// The vertices are numbered component by component, and the isolated ones come last.
struct DegreeModel {
  std::vector<Vertex> degrees;
  std::vector<Vertex> component_sizes;
  bool connected = true;  // false if the components are not known, and one size stands for them all
};

// The sizes, descending, of the components among `joined` vertices that have an edge.
std::vector<Vertex> component_sizes(const Traits& traits, Vertex joined, double edges);

DegreeModel degree_model(const Traits& traits, Vertex vertices, double edges, Random& random);

// Takes time linear in the edges. Degrees that no simple graph has come out as near as they can.
EdgeList draw(const DegreeModel& model, const Geometry& geometry, Random& random, Context& context);

}  // namespace graphmean
