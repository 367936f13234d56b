#include "generator/generator.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <utility>

#include "solver/solver.hpp"

namespace sudokusnap {
namespace {

// Singles can solve a puzzle of 25 givens, but finding them is not easy. Newspapers' easy puzzles have about
// this many in 81 cells.
constexpr int kGivensWhenEasy = 36;

// The standard fixes the output of this engine and of seed_seq, but not that of std::shuffle or of any
// distribution, so none of those may be used here.
using Random = std::mt19937_64;

Random seeded(std::uint64_t seed, std::uint64_t index) {
  constexpr std::uint64_t kLow = 0xFFFFFFFF;
  std::seed_seq words{seed & kLow, seed >> 32, index & kLow, index >> 32};
  return Random(words);
}

// 0 to count - 1 in a random order.
std::vector<int> shuffled(int count, Random& random) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int last = count - 1; last > 0; --last) std::swap(order[last], order[random() % (last + 1)]);
  return order;
}

// Adds random digits that leave the grid solvable until one solution remains. Only the number of solutions
// steers this, so the result does not depend on the order in which a solver finds them.
Grid random_solution(Random& random, const Rules& rules) {
  Grid grid(rules.width());
  // With the top row and then the rest in order, a dead end shows soon; scattered digits can take a solver
  // long to refute.
  for (const Cell cell : rules.cells()) {
    for (const int choice : shuffled(rules.side(), random)) {
      grid[cell] = static_cast<Digit>(choice + 1);
      if (!rules.clashing_cells(grid).empty()) continue;
      const std::vector<Grid> solutions = find_solutions(grid, rules, 2);
      if (solutions.size() == 1) return solutions.front();
      if (!solutions.empty()) break;
    }
  }
  return grid;
}

// Empties cells in a random order, as long as the solution stays the only one.
Grid remove_givens(Grid grid, Random& random, const Rules& rules, bool symmetric, int fewest_givens) {
  for (const Cell cell : shuffled(grid.size(), random)) {
    const Cell partner = symmetric ? grid.size() - 1 - cell : cell;
    if (partner < cell) continue;
    Grid fewer = grid;
    fewer[cell] = fewer[partner] = 0;
    if (fewer.digit_count() >= fewest_givens && find_solutions(fewer, rules, 2).size() == 1) grid = fewer;
  }
  return grid;
}

}  // namespace

GeneratedPuzzle generate_puzzle(std::uint64_t seed, std::uint64_t index, const Rules& rules,
                                std::optional<Difficulty> difficulty) {
  Random random = seeded(seed, index);
  const int fewest_givens =
      difficulty == Difficulty::easy ? kGivensWhenEasy * rules.cell_count() / kClassicCells : 0;
  while (true) {
    const Grid solution = random_solution(random, rules);
    const Grid givens = remove_givens(solution, random, rules, difficulty.has_value(), fewest_givens);
    if (!difficulty || difficulty_of(givens, rules) == *difficulty) return {givens, solution};
  }
}

}  // namespace sudokusnap
