// Lets the rules choose which of a board's digits are the puzzle.
#pragma once

#include "reconcile/reconcile.hpp"

namespace sudokusnap {

// How sure a digit's role is taken to be, once the rules have chosen it.
inline constexpr float kSettledRole = 0.99F;

// The givens are the group of digits that is a proper puzzle. The reader's own grouping wins a tie.
std::optional<Verdict> solve_best_grouping(const Reading& reading, const Rules& rules,
                                           const ReconcileOptions& options);

}  // namespace sudokusnap
