#include "solver/solver.hpp"

#include "solver/bands.hpp"
#include "solver/mrv.hpp"

namespace sudokusnap {

std::vector<Grid> find_solutions(const Grid& puzzle, const Rules& rules, int limit, Engine engine) {
  if (limit < 1) return {};
  if (engine == Engine::fast && rules.is_classic()) {
    std::vector<Grid> solutions;
    if (fast::supported_searches().front()(fast::to_planes(puzzle), limit, solutions)) return solutions;
  }
  // The bitboards know only the classic rules; and where their search gets lost, mrv learns from its
  // failures.
  return mrv::find_solutions(puzzle, rules, limit);
}

}  // namespace sudokusnap
