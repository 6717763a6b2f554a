#include "checks.h"
#include "graph/degrees.h"
#include "model/kernel_fit.h"
#include "search/construction.h"

namespace graphmean {

void check_construction(Context& context) {
  const KernelGoal goal{Eigen::Vector3d(30, 24, 9), 60, 800};
  const BlockModel kernel = fit_kernel(goal, context).model;
  std::vector<Starts> starts(12);
  const Prepare prepare = [&](std::size_t item) {
    starts[item] = {kernel, varied_graph(4 * item + 3)};
    if (starts[item].input->vertices < 3) starts[item].input.reset();
    return item;
  };
  const Task work = [&](std::size_t item) {
    Random random(3, item);
    const Vector profile = Vector::Constant(kProfileBins, item % 2 == 0 ? 2 : 27);
    const Vector target = item % 2 == 0 ? Eigen::Vector3d(3, 2.5, 2) : Eigen::Vector3d(30, 20, 9);
    const Goal aim{target, 0.05, item % 2 == 0 ? 100.0 : 800.0, profile};
    require(refined_graph(starts[item], aim, false, random, context).spectrum.allFinite(),
            "refined");
    require(published_graph(kernel, 3, false, random, context).graph.vertices == 60, "published");
  };
  parallel_for(context, starts.size(), work, prepare);
}

}  // namespace graphmean
