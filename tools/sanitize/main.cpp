// Drives the C++ core without R, for the sanitizers. .ci/sanitize builds and runs it.
#include <cstdio>
#include <stdexcept>

#include "checks.h"

using namespace graphmean;

namespace {

constexpr int kThreads = 4;

// One item fails, or the poll does, while the other threads are in endless inner loops.
void check_stops(const Context::Poll& poll, std::size_t failing_item) {
  Context context(kThreads, poll);
  try {
    parallel_for(context, 50, [&](std::size_t item) {
      if (item == failing_item) throw std::domain_error("a worker's error");
      while (true) parallel_for(context, 4, [&](std::size_t) { context.checkpoint(); });
    });
  } catch (const std::domain_error&) {
    return;
  }
  require(false, "the first error comes back");
}

}  // namespace

int main() {
  Context context(kThreads, [](std::size_t) {});
  check_cleaning(context);
  check_spectra(context);
  check_large_graphs(context);
  check_construction(context);
  check_regression(context);
  check_inference(context);
  check_stops(nullptr, 1);
  check_stops([](std::size_t) { throw std::domain_error("an interrupt"); }, 50);
  std::puts("The core ran clean.");
}
