#include "generator/generator.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <span>
#include <utility>

#include "solver/solver.hpp"

namespace sudokusnap {
namespace {

// Singles can solve a puzzle of 25 givens, but finding them is not easy. Newspapers' easy puzzles have about
// this many.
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
template <int count>
std::array<int, count> shuffled(Random& random) {
  std::array<int, count> order;
  std::iota(order.begin(), order.end(), 0);
  for (int last = count - 1; last > 0; --last) std::swap(order[last], order[random() % (last + 1)]);
  return order;
}

// Adds random digits that leave the grid solvable until one solution remains. Only the number of solutions
// steers this, so the result does not depend on the order in which a solver finds them.
Grid random_solution(Random& random, Variant variant) {
  Grid grid{};
  // With the top row and then the rest in order, a dead end shows soon; scattered digits can take a solver
  // long to refute.
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const int choice : shuffled<kSide>(random)) {
      grid[cell] = static_cast<Digit>(choice + 1);
      if (!clashing_cells(grid, variant).empty()) continue;
      const std::vector<Grid> solutions = find_solutions(grid, variant, 2);
      if (solutions.size() == 1) return solutions.front();
      if (!solutions.empty()) break;
    }
  }
  return grid;
}

// Empties cells in a random order, as long as the solution stays the only one.
Grid remove_givens(Grid grid, Random& random, Variant variant, bool symmetric, int fewest_givens) {
  for (const Cell cell : shuffled<kCells>(random)) {
    const Cell partner = symmetric ? kCells - 1 - cell : cell;
    if (partner < cell) continue;
    Grid fewer = grid;
    fewer[cell] = fewer[partner] = 0;
    if (count_digits(fewer) >= fewest_givens && find_solutions(fewer, variant, 2).size() == 1) grid = fewer;
  }
  return grid;
}

}  // namespace

GeneratedPuzzle generate_puzzle(std::uint64_t seed, std::uint64_t index, Variant variant,
                                std::optional<Difficulty> difficulty) {
  Random random = seeded(seed, index);
  const int fewest_givens = difficulty == Difficulty::easy ? kGivensWhenEasy : 0;
  while (true) {
    const Grid solution = random_solution(random, variant);
    const Grid givens = remove_givens(solution, random, variant, difficulty.has_value(), fewest_givens);
    if (!difficulty || difficulty_of(givens, variant) == *difficulty) return {givens, solution};
  }
}

}  // namespace sudokusnap
