// The readable reference solver: backtracking with constraint propagation, over any set of units.
#pragma once

#include <span>
#include <vector>

#include "board/board.hpp"

namespace sudokusnap::mrv {

std::vector<Grid> find_solutions(const Grid& puzzle, std::span<const Unit> units, int limit);

}  // namespace sudokusnap::mrv
