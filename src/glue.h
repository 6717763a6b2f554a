// Conversions between R's objects and the core's. Only the main thread may call these.
#pragma once

#include <RcppEigen.h>

#include <cstddef>

#include "support/context.h"
#include "support/linear_algebra.h"

namespace glue {

// `control` comes from local_control(). Its `report` is where interrupts are taken.
inline graphmean::Context as_context(const Rcpp::List& control) {
  const Rcpp::Function report = control["report"];
  return graphmean::Context(Rcpp::as<int>(control["threads"]), [report](std::size_t finished) {
    report(static_cast<double>(finished));
  });
}

}  // namespace glue
