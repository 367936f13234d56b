// Exact solving: every solution of a grid, up to a limit.
#pragma once

#include <stdexcept>
#include <vector>

#include "board/rules.hpp"

namespace sudokusnap {

enum class Engine { fast, mrv };

// A search that reached its budget with neither enough solutions nor a proof that there are no more.
class SearchTooLong : public std::runtime_error {
 public:
  SearchTooLong() : std::runtime_error("the search reached its budget") {}
};

// At most `limit` solutions, always in the same order for the same engine. Clashing digits give none.
std::vector<Grid> find_solutions(const Grid& puzzle, const Rules& rules, int limit,
                                 Engine engine = Engine::fast);

}  // namespace sudokusnap
