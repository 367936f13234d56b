// From ranked hypotheses to the verdict. One rule decides every statement, about the puzzle or about a cell.
#pragma once

#include <cmath>
#include <vector>

#include "decide/judge.hpp"

namespace sudokusnap {

// The rule: the weight of what agrees with a statement must outweigh the rest by the margin.
inline bool outweighs(double agreeing, double rest, float margin = kMargin) {
  return agreeing > 0 && agreeing >= rest * std::exp(margin);
}

// A cell that is less certain than this is worth a second look.
inline constexpr float kDoubtfulCell = 0.9F;

// `ranked` is what infer() made of `evidence` with the same options.
Verdict decide(const std::vector<Hypothesis>& ranked, const Evidence& evidence,
               const VerdictOptions& options);

}  // namespace sudokusnap
