// Exact solving: every solution of a grid, up to a limit.
#pragma once

#include <vector>

#include "board/board.hpp"

namespace sudokusnap {

enum class Engine { fast, mrv };

// At most `limit` solutions, always in the same order for the same engine. Clashing digits give none.
std::vector<Grid> find_solutions(const Grid& puzzle, Variant variant, int limit,
                                 Engine engine = Engine::fast);

}  // namespace sudokusnap
