// The verdict on a picture with cages.
#pragma once

#include "reconcile/layouts.hpp"
#include "reconcile/reconcile.hpp"

namespace sudokusnap {

// The user's word on the sum of the cage that holds a cell. Throws Failure("no_such_cell") if none does, or
// if it cannot have that sum.
void correct_sum(CageReading& cages, const Correction& correction, const Rules& rules);

// Never `unsolvable` or `ambiguous`: among so many small numbers, a misreading is always likelier than a
// misprint.
Verdict reconcile_killer(const Reading& reading, const PossibleRules& possible,
                         const ReconcileOptions& options);

}  // namespace sudokusnap
