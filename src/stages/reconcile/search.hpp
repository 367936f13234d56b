// Finds the solved grid that a reading favours most, and how far behind the next one is.
#pragma once

#include <array>
#include <optional>

#include "board/rules.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {

// For each cell and digit (index 0 is unused): the negative log likelihood, in nats, of the solution having
// that digit there, counted from the cell's likeliest digit.
using Costs = std::vector<std::array<float, kLargestSide + 1>>;

struct SearchLimits {
  float most_cost;    // Dearer solutions are of no interest.
  float lead_needed;  // Rivals further behind than this are of no interest.
  int solver_calls;
};

struct LikeliestSolution {
  Grid solution;
  float cost;
  // Nats by which every other solution is dearer, at most `lead_needed`. 0 if the budget ran out first.
  float lead;
};

std::optional<LikeliestSolution> find_likeliest(const Costs& costs, const Rules& rules, Engine engine,
                                                const SearchLimits& limits);

// A misread puzzle can take the solver far longer than any true one, so it gets less than a typed one does.
SearchBudget budget_for_reading(const Rules& rules);

}  // namespace sudokusnap
