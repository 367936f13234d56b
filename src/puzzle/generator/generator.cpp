#include "generator/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <utility>

#include "base/failure.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {
namespace {

// Singles can solve a puzzle of 25 givens, but finding them is not easy. Newspapers' easy puzzles have about
// this many in 81 cells.
constexpr int kGivensWhenEasy = 36;

// Nodes for each question to the solver about a grid larger than 9×9. Proving that the last few givens of a
// 16×16 are needed can take minutes.
constexpr std::int64_t kNodesForALargeGrid = 1000;
// Puzzles to make before concluding that none has the difficulty, as no 4×4 is more than easy. The rarest
// kind that exists, a medium 6×6, is one in several hundred.
constexpr int kMostAttempts = 30'000;
// Dead ends before concluding that no grid obeys the rules. Sound rules meet one only where a search gives
// up.
constexpr int kMostDeadEnds = 20;

bool is_large(const Rules& rules) {
  return rules.width() > kClassicSide;
}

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

// Up to two solutions, or nothing if the search gave up.
std::optional<std::vector<Grid>> solutions_of(const Grid& grid, const Rules& rules) {
  SearchBudget budget{kNodesForALargeGrid};
  try {
    return find_solutions(grid, rules, 2, Engine::fast, is_large(rules) ? &budget : nullptr);
  } catch (const SearchTooLong&) {
    return std::nullopt;
  }
}

// Much quicker than asking the solver.
bool repeats_in_a_house(const Grid& grid, Cell cell, const Rules& rules) {
  return std::ranges::any_of(rules.houses_of(cell), [&](int house) {
    return std::ranges::any_of(rules.houses()[house].cells,
                               [&](Cell other) { return other != cell && grid[other] == grid[cell]; });
  });
}

// Adds random digits that leave the grid solvable until one solution remains. Only the number of solutions
// steers this, so the result does not depend on the order in which a solver finds them.
std::optional<Grid> try_random_solution(Random& random, const Rules& rules) {
  Grid grid(rules.width());
  // With the top row and then the rest in order, a dead end shows soon; scattered digits can take a solver
  // long to refute.
  for (const Cell cell : rules.cells()) {
    std::vector<Grid> solutions;
    for (const int choice : shuffled(rules.side(), random)) {
      grid[cell] = static_cast<Digit>(choice + 1);
      if (repeats_in_a_house(grid, cell, rules)) continue;
      solutions = solutions_of(grid, rules).value_or(std::vector<Grid>());
      if (!solutions.empty()) break;
    }
    if (solutions.empty()) break;
    if (solutions.size() == 1) return solutions.front();
  }
  return std::nullopt;
}

Grid random_solution(Random& random, const Rules& rules) {
  for (int dead_ends = 0; dead_ends < kMostDeadEnds; ++dead_ends) {
    if (const std::optional<Grid> solution = try_random_solution(random, rules)) return *solution;
  }
  throw UsageError("No grid was found that obeys these rules.");
}

// Empties cells in a random order, as long as the solution stays the only one.
Grid remove_givens(Grid grid, Random& random, const Rules& rules, std::optional<Difficulty> difficulty) {
  const auto cells = static_cast<int>(rules.cells().size());
  const int fewest_givens = difficulty == Difficulty::easy ? kGivensWhenEasy * cells / kClassicCells : 0;
  // Left to chance, nearly every large puzzle would be for experts.
  const bool steers = is_large(rules) && difficulty && *difficulty != Difficulty::expert;
  for (const Cell cell : shuffled(grid.size(), random)) {
    const Cell partner = difficulty ? grid.size() - 1 - cell : cell;
    if (partner < cell) continue;
    Grid fewer = grid;
    fewer[cell] = fewer[partner] = 0;
    if (fewer.digit_count() < fewest_givens) continue;
    const std::optional<std::vector<Grid>> solutions = solutions_of(fewer, rules);
    if (solutions && solutions->size() == 1 && (!steers || difficulty_of(fewer, rules) <= *difficulty))
      grid = fewer;
  }
  return grid;
}

}  // namespace

GeneratedPuzzle generate_puzzle(std::uint64_t seed, std::uint64_t index, const Rules& rules,
                                std::optional<Difficulty> difficulty) {
  Random random = seeded(seed, index);
  for (int attempt = 1;; ++attempt) {
    const Grid solution = random_solution(random, rules);
    const Grid givens = remove_givens(solution, random, rules, difficulty);
    if (!difficulty || difficulty_of(givens, rules) == *difficulty) return {givens, solution};
    if (attempt == kMostAttempts) {
      throw UsageError(
          fmt::format("No {} puzzle of side {} was found. Choose a larger side or another difficulty.",
                      to_string(*difficulty), rules.side()));
    }
  }
}

}  // namespace sudokusnap
