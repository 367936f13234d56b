// What the program tells its caller.
#pragma once

#include "check/run.hpp"
#include "report/report.hpp"

namespace sudokusnap {

inline constexpr int kExitError = 2;

// Of several that apply, the lowest.
inline int exit_code(const Tally& tally) {
  if (tally.count(Status::error) > 0) return kExitError;
  if (tally.count(Status::no_grid) > 0) return 3;
  if (tally.count(Status::unsolvable) + tally.count(Status::ambiguous) > 0) return 4;
  return tally.count(Status::uncertain) > 0 ? 5 : 0;
}

inline int exit_code(CheckConclusion conclusion) {
  if (conclusion == CheckConclusion::error) return kExitError;
  return conclusion == CheckConclusion::fell_short ? 1 : 0;
}

}  // namespace sudokusnap
