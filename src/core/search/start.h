// The ways to make a first graph for a goal.
#pragma once

#include <memory>
#include <vector>

#include "model/block_model.h"
#include "model/consensus.h"
#include "search/goal.h"

namespace graphmean {

class Start {
 public:
  virtual ~Start() = default;

  virtual Graph first_graph(const Goal& goal, Random& random, Context& context) = 0;

  // Whether that graph has the sample's clustering, components and strengths, for refinement to
  // keep.
  virtual bool is_lifelike() const { return true; }

  // Whether a second call gives other edges. If not, there must be none.
  virtual bool is_random() const { return false; }

  // The frequencies that refinement must respect, once there is a first graph.
  virtual const Consensus* consensus() const { return nullptr; }
};

// The pool must outlive the start. See Consensus for the other arguments.
std::unique_ptr<Start> consensus_start(const Pool& pool, Index goal, std::vector<Vertex> members);

std::unique_ptr<Start> kernel_start(BlockModel kernel);

// The last step of the paper's Algorithm 2: of five draws, the one nearest to the others.
std::unique_ptr<Start> published_start(BlockModel kernel);

// A draw from the goal's own traits.
std::unique_ptr<Start> model_start();

std::unique_ptr<Start> input_start(Graph input);

}  // namespace graphmean
