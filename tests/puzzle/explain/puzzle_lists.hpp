// The published lists of the optional data.
#pragma once

#include <string>
#include <vector>

#include "board/rules.hpp"

namespace sudokusnap {

struct ListedPuzzle {
  Grid givens;
  Rules rules;
  double rating = 0;  // The publisher's, if the list has one.
};

// One puzzle a line, or a table that is never quoted.
std::vector<ListedPuzzle> read_list(const std::string& name);

}  // namespace sudokusnap
