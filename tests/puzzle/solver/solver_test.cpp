#include "solver/solver.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "helpers/solver_cases.hpp"
#include "solver/bands.hpp"

namespace sudokusnap {
namespace {

std::set<Grid> as_set(const std::vector<Grid>& grids) {
  return {grids.begin(), grids.end()};
}

void expect_solutions(const SolverCase& test, Engine engine, int limit) {
  SCOPED_TRACE(test.name + ", limit " + std::to_string(limit));
  const std::vector<Grid> found = find_solutions(test.puzzle, test.rules, limit, engine);
  EXPECT_EQ(std::ssize(found), std::min(test.solutions, limit));
  EXPECT_EQ(as_set(found).size(), found.size());
  for (const Grid& grid : found) EXPECT_TRUE(test.rules.solves(grid, test.puzzle)) << to_string(grid);
}

class EachEngine : public testing::TestWithParam<Engine> {};
INSTANTIATE_TEST_SUITE_P(, EachEngine, testing::Values(Engine::fast, Engine::mrv),
                         [](const auto& test) { return test.param == Engine::fast ? "fast" : "mrv"; });

TEST_P(EachEngine, CountsTheBuiltInCases) {
  for (const SolverCase& test : built_in_cases()) {
    for (const int limit : {0, 1, 2, 50}) expect_solutions(test, GetParam(), limit);
  }
}

TEST_P(EachEngine, CountsThePublishedCases) {
  NEEDS_OPTIONAL_DATA();
  const std::vector<SolverCase> cases = published_cases();
  ASSERT_EQ(cases.size(), 43U);
  for (const SolverCase& test : cases) expect_solutions(test, GetParam(), 1000);
}

TEST_P(EachEngine, SolvesThePublishedLists) {
  NEEDS_OPTIONAL_DATA();
  const std::size_t sample = GetParam() == Engine::fast ? SIZE_MAX : 50;
  for (const std::string file : {"17-clue.txt", "top1465.txt", "hardest.txt", "diagonal.txt"}) {
    const Rules rules({.diagonals = file == "diagonal.txt"});
    const std::vector<std::string> lines = published_lines(file, sample);
    ASSERT_GE(lines.size(), 50U) << file;
    for (const std::string& line : lines) expect_solutions({line, grid_of(line), 1, rules}, GetParam(), 2);
  }
}

// Grids of every kind: part of a solution, with up to two digits changed or added.
std::vector<Grid> random_grids(int count) {
  std::mt19937 random(20);
  std::vector<Grid> grids;
  while (std::ssize(grids) < count) {
    Grid start{};
    for (Digit digit = 1; digit <= kClassicSide; ++digit) start[random() % kClassicCells] = digit;
    Grid grid = find_solutions(start, Rules(), 1, Engine::mrv).at(0);
    const auto percent_kept = 15 + random() % 50;
    for (Digit& digit : grid) digit = random() % 100 < percent_kept ? digit : 0;
    for (auto changes = random() % 3; changes > 0;) {
      Grid changed = grid;
      changed[random() % kClassicCells] = static_cast<Digit>(1 + random() % kClassicSide);
      // Plain clashes are too easy to be worth more than a few.
      if (!Rules().clashing_cells(changed).empty() && random() % 20 != 0) continue;
      grid = changed;
      --changes;
    }
    grids.push_back(grid);
  }
  return grids;
}

TEST(Fast, AgreesWithMrvOnRandomGrids) {
  constexpr int kLimit = 12;
  std::array<int, 3> kinds{};  // Grids with no, one and several solutions.
  for (const Grid& grid : random_grids(2000)) {
    SCOPED_TRACE(to_string(grid));
    const std::vector<Grid> expected = find_solutions(grid, Rules(), kLimit, Engine::mrv);
    const std::vector<Grid> found = find_solutions(grid, Rules(), kLimit, Engine::fast);
    ASSERT_EQ(found.size(), expected.size());
    for (const Grid& solution : found) ASSERT_TRUE(Rules().solves(solution, grid));
    ASSERT_TRUE(found.size() == kLimit || as_set(found) == as_set(expected));
    ++kinds[std::min<std::size_t>(found.size(), 2)];
  }
  for (const int count : kinds) EXPECT_GT(count, 50);
}

TEST(Fast, GivesTheSameOrderWithEveryInstructionSet) {
  for (const Grid& grid : random_grids(500)) {
    std::vector<Grid> expected;
    const bool finished = fast::search_portable(fast::to_planes(grid), 5, expected);
    for (const fast::Search search : fast::supported_searches()) {
      std::vector<Grid> found;
      ASSERT_EQ(search(fast::to_planes(grid), 5, found), finished) << to_string(grid);
      ASSERT_EQ(found, expected) << to_string(grid);
    }
  }
}

TEST(Fast, StopsWhenLostAndLeavesTheGridToMrv) {
  const Grid grid = grid_of(kHiddenContradiction);
  std::vector<Grid> found;
  EXPECT_FALSE(fast::search_portable(fast::to_planes(grid), 2, found));
  EXPECT_TRUE(find_solutions(grid, Rules(), 2).empty());
}

}  // namespace
}  // namespace sudokusnap
