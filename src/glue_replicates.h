// The replicates of a resampling method, from R.
#pragma once

#include "glue.h"
#include "stats/resampling.h"

namespace glue {

// `replicates` comes from new_replicates().
inline graphmean::Replicates as_replicates(const Rcpp::List& replicates) {
  return {Rcpp::as<int>(replicates["count"]), Rcpp::as<unsigned>(replicates["seed"]),
          Rcpp::as<Eigen::MatrixXi>(replicates["design"]).array() - 1};
}

}  // namespace glue
