// The readable reference solver: backtracking with constraint propagation, under any rules.
#pragma once

#include <vector>

#include "board/rules.hpp"

namespace sudokusnap::mrv {

std::vector<Grid> find_solutions(const Grid& puzzle, const Rules& rules, int limit);

}  // namespace sudokusnap::mrv
