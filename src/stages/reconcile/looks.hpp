// Groups a board's digits by how they look, for when the reader may have the givens and the entries mixed up.
#pragma once

#include <vector>

#include "reading/reading.hpp"

namespace sudokusnap {

// A set of digits that may be the puzzle.
struct Grouping {
  std::vector<bool> is_given;  // For each cell.
  bool by_colour = false;      // Ink of another hue, which nothing but a second hand or role explains.
};

std::vector<Grouping> groupings_by_look(const Reading& reading);

// Whether the givens are in two inks, with many in each, as when a player's entries have been taken for
// clues.
bool are_in_two_inks(const Grid& givens, const Reading& reading);

}  // namespace sudokusnap
