// The block model whose expected spectrum is nearest a target.
#pragma once

#include "model/block_model.h"
#include "support/context.h"
#include "support/linear_algebra.h"

namespace graphmean {

struct KernelGoal {
  Vector target;  // descending, one value per block
  double vertices = 0;
  double edges = 0;
  bool correct = true;  // as in expected_spectrum()
};

struct KernelFit {
  BlockModel model;
  double misfit = 0;  // the distance from its expected spectrum to the target
};

// Blocks of equal size, with the remainder in the first.
Vector equal_sizes(double vertices, Index blocks);

// Fits one probability within each block. The one between blocks matches the edge count.
KernelFit fit_kernel(const KernelGoal& goal, const Vector& sizes, Context& context);

// The same with equal blocks or, where those fall well short of the target, with fitted sizes.
KernelFit fit_kernel(const KernelGoal& goal, Context& context);

}  // namespace graphmean
