// Once the solution is known, a page shows how its writer forms each digit, since most entries are right.
#pragma once

#include "infer/infer.hpp"

namespace sudokusnap {

// Each entry is drawn towards the digits of the other entries that look like it, and away from a digit whose
// other entries do not. `puzzle` must have a solution.
Evidence in_the_writers_hand(Evidence evidence, const Hypothesis& puzzle, const Priors& priors);

}  // namespace sudokusnap
