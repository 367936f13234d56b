// The readable reference solver: backtracking with constraint propagation, under any rules.
#pragma once

#include <vector>

#include "board/rules.hpp"
#include "solver/node_counter.hpp"

namespace sudokusnap::mrv {

std::vector<Grid> find_solutions(const Grid& puzzle, const Rules& rules, int limit, NodeCounter nodes);

}  // namespace sudokusnap::mrv
