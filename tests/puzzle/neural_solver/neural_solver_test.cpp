#include "neural_solver/neural_solver.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

#include "helpers/solver_cases.hpp"

namespace sudokusnap {
namespace {

int count_solved(const std::string& file, std::size_t sample) {
  NeuralSolver solver;
  int solved = 0;
  for (const std::string& line : published_lines(file, sample)) {
    const Grid puzzle = grid_of(line.substr(0, kClassicCells));
    const std::optional<Grid> answer = solver.solve(puzzle);
    solved += answer && Rules().solves(*answer, puzzle) ? 1 : 0;
  }
  return solved;
}

TEST(Neural, PassesTheBuiltInCases) {
  NeuralSolver solver;
  for (const SolverCase& test : built_in_cases()) {
    if (test.solutions == kCountless) continue;  // Either outcome would be right.
    // Where two solutions are equally likely, only fixing a cell gets the network to one of them.
    const std::optional<Grid> answer = solver.solve(test.puzzle, test.rules);
    EXPECT_EQ(answer.has_value(), test.solutions > 0) << test.name;
    EXPECT_TRUE(!answer || test.rules.solves(*answer, test.puzzle)) << test.name;
  }
}

TEST(Neural, SolvesMostPublishedCasesAndNoneWrongly) {
  NEEDS_OPTIONAL_DATA();
  NeuralSolver solver;
  int solved = 0;
  for (const SolverCase& test : published_cases()) {
    if (test.solutions != 1) continue;  // The exact solver answers for those.
    const std::optional<Grid> answer = solver.solve(test.puzzle);
    EXPECT_TRUE(!answer || test.rules.solves(*answer, test.puzzle)) << test.name;
    solved += answer ? 1 : 0;
  }
  EXPECT_GE(solved, 10);  // Of 18, several of which are among the hardest puzzles known.
}

TEST(Neural, SolvesSamplesOfThePublishedLists) {
  NEEDS_OPTIONAL_DATA();
  EXPECT_EQ(count_solved("kaggle.csv", 100), 100);
  EXPECT_GE(count_solved("17-clue.txt", 100), 97);
}

TEST(Neural, KnowsOnlyClassicAndDiagonalGridsOfSideNine) {
  EXPECT_TRUE(NeuralSolver::knows(Rules()));
  EXPECT_TRUE(NeuralSolver::knows(with_diagonals({})));
  NeuralSolver solver;
  for (const Layout& layout :
       {Layout{.side = 4}, Layout{.side = 16, .diagonals = true}, Layout{.windows = true},
        Layout{.samurai = true}, Layout{.cages = {{3, {0, 1}}}}}) {
    const Rules rules(layout);
    EXPECT_FALSE(NeuralSolver::knows(rules));
    EXPECT_FALSE(solver.solve(Grid(rules.width()), rules));
  }
}

std::string built_in_model() {
  std::ifstream file("models/solver.onnx", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(Model, IsUsedWhenSound) {
  const std::string sound = built_in_model();
  ASSERT_FALSE(sound.empty());
  EXPECT_TRUE(NeuralSolver(sound).solve(built_in_cases().front().puzzle).has_value());
}

TEST(Model, IsRefusedWhenDamaged) {
  const std::string sound = built_in_model();
  EXPECT_THROW(NeuralSolver("quizzes,solutions\n"), std::exception);
  EXPECT_THROW(NeuralSolver(sound.substr(0, sound.size() / 2)), std::exception);
}

TEST(Model, IsRefusedWhenMadeForAnotherJob) {
  std::string bytes = built_in_model();
  for (std::size_t at = 0; (at = bytes.find("board", at)) != std::string::npos;)
    bytes.replace(at, 5, "image");
  EXPECT_THROW(NeuralSolver{bytes}, std::exception);
}

}  // namespace
}  // namespace sudokusnap
