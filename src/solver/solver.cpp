#include "solver/solver.hpp"

#include "solver/mrv.hpp"

namespace sudokusnap {

std::vector<Grid> find_solutions(const Grid& puzzle, Variant variant, int limit, Engine /*engine*/) {
  return mrv::find_solutions(puzzle, units(variant), limit);
}

}  // namespace sudokusnap
