// The one parallel loop.
#pragma once

#include <cstddef>
#include <functional>

#include "support/context.h"

namespace graphmean {

using Task = std::function<void(std::size_t)>;
using Prepare = std::function<std::size_t(std::size_t)>;  // returns the edges that it has loaded

// Runs work(0), ..., work(count - 1) on the calling thread and the idle threads of the budget.
// Joins them all before it returns, or rethrows the first exception.
//
// `prepare` is for what only the calling thread may do. It runs for each item before the work, and
// stays ahead of the other threads by a bounded number of items and edges.
void parallel_for(Context& context, std::size_t count, const Task& work,
                  const Prepare& prepare = nullptr);

}  // namespace graphmean
