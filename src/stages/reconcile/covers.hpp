// What hides one cell may hide a part of the next, and a part of a digit looks like another.
#pragma once

#include "reading/reading.hpp"

namespace sudokusnap {

// A cell with this chance of being hidden counts as hidden.
inline constexpr float kLikelyHidden = 0.5F;

// The greatest chance of being hidden among the cell's four neighbours.
float chance_of_cover_beside(const Reading& reading, Cell cell);

// Makes the reader less sure of each clue beside what may be a pen or a finger.
void doubt_clues_beside_covers(Reading& reading);

}  // namespace sudokusnap
