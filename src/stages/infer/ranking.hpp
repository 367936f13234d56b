// Hypotheses in order of cost, with each statement only once.
#pragma once

#include <cmath>
#include <vector>

#include "infer/infer.hpp"

namespace sudokusnap {

// Nats behind the best within which hypotheses are sought. It is wider than the margins, since rivals add up.
inline constexpr float kWindow = kSolutionMargin + 0.5F;

class Ranking {
 public:
  void add(Hypothesis hypothesis);

  [[nodiscard]] float best_cost() const { return ranked_.empty() ? INFINITY : ranked_.front().cost; }
  // A hypothesis that costs more could neither be stated nor keep another from it.
  [[nodiscard]] float useful_bound() const;

  std::vector<Hypothesis> list() && { return std::move(ranked_); }

 private:
  std::vector<Hypothesis> ranked_;
};

}  // namespace sudokusnap
