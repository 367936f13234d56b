// Groups a board's digits by how they look, for when the reader may have the givens and the entries mixed up.
#pragma once

#include <vector>

#include "reading/reading.hpp"

namespace sudokusnap {

// A set of digits that may be the puzzle.
struct Grouping {
  std::vector<bool> is_given;  // For each cell.
  bool by_colour = false;      // Type of another hue, which nothing but another role explains.
  bool by_doubt = false;       // Only the digits that the reader was sure are givens.
};

std::vector<Grouping> groupings_by_look(const Reading& reading);

// The givens that are not in the colour of most of them, and so may be a player's entries.
std::vector<Cell> givens_in_other_ink(const Grid& givens, const Reading& reading);

// Whether there are many such.
inline bool are_in_two_inks(const Grid& givens, const Reading& reading) {
  return std::ssize(givens_in_other_ink(givens, reading)) >= givens.width();
}

}  // namespace sudokusnap
