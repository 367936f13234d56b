// Quick checks on a reading: whether it is of a Sudoku at all, whether it can stand, and what it cannot hold.
#pragma once

#include "board/verdict.hpp"
#include "reading/reading.hpp"

namespace sudokusnap {

// Enough of them for a puzzle, rather than squared paper.
bool has_digits(const Reading& reading);

// Only the network can vouch for a grid that shows nothing but its boxes: any three by three cells look so.
bool has_thin_lines(const std::vector<Edge>& edges);

// So many digits repeat in their rows and columns that no rules and no second opinion could mend it.
bool is_plainly_a_table(const Reading& reading);
// The same by a verdict, which knows of the regions too.
bool clashes_like_a_table(const Verdict& verdict);

// Whether a first reading can stand without a second.
bool is_beyond_doubt(const Verdict& verdict, const Reading& reading);

// A digit that a smaller grid cannot hold is one that it can, as far as the reader allows, or else something
// else.
void limit_digits(Reading& reading);

// The network has seen fewer of the other layouts, and may take a corner of a wall for a faint entry.
void forget_digits_without_ink(Reading& reading);

}  // namespace sudokusnap
