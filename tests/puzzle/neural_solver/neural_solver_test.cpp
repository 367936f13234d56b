#include "neural_solver/neural_solver.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <iterator>

#include "board/verdict.hpp"
#include "helpers/solver_cases.hpp"

namespace sudokusnap {
namespace {

int count_solved(const std::string& file, std::size_t sample) {
  NeuralSolver solver;
  int solved = 0;
  for (const std::string& line : published_lines(file, sample)) {
    const Grid puzzle = grid_of(line.substr(0, kCells));
    const std::optional<Grid> answer = solver.solve(puzzle);
    solved += answer && solves(*answer, puzzle, Variant::classic) ? 1 : 0;
  }
  return solved;
}

TEST(Neural, PassesTheBuiltInCases) {
  NeuralSolver solver;
  for (const SolverCase& test : built_in_cases()) {
    if (test.solutions == kCountless) continue;  // Either outcome would be right.
    // Where two solutions are equally likely, only fixing a cell gets the network to one of them.
    const std::optional<Grid> answer = solver.solve(test.puzzle, test.variant);
    EXPECT_EQ(answer.has_value(), test.solutions > 0) << test.name;
    EXPECT_TRUE(!answer || solves(*answer, test.puzzle, test.variant)) << test.name;
  }
}

TEST(Neural, SolvesMostPublishedCasesAndNoneWrongly) {
  REQUIRE_SHARED_DATA();
  NeuralSolver solver;
  int solved = 0;
  for (const SolverCase& test : published_cases()) {
    if (test.solutions != 1) continue;  // The exact solver answers for those.
    const std::optional<Grid> answer = solver.solve(test.puzzle);
    EXPECT_TRUE(!answer || solves(*answer, test.puzzle, test.variant)) << test.name;
    solved += answer ? 1 : 0;
  }
  EXPECT_GE(solved, 10);  // Of 18, several of which are among the hardest puzzles known.
}

TEST(Neural, SolvesSamplesOfThePublishedLists) {
  REQUIRE_SHARED_DATA();
  EXPECT_EQ(count_solved("kaggle.csv", 100), 100);
  EXPECT_GE(count_solved("17-clue.txt", 100), 97);
}

class ModelFile : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove(path_); }

  static std::string built_in_bytes() {
    std::ifstream file("models/solver.onnx", std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  const std::filesystem::path& holding(const std::string& bytes) {
    std::ofstream(path_, std::ios::binary) << bytes;
    return path_;
  }

  static void expect_refused(const std::filesystem::path& model) {
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    std::string error;
    try {
      const NeuralSolver solver(model);
    } catch (const Failure& failure) {
      error = failure.reason() + " " + failure.what();
    }
    EXPECT_EQ(testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr(), "");
    EXPECT_TRUE(error.starts_with("bad_model ")) << error;
    EXPECT_NE(error.find(model.string()), std::string::npos) << error;
  }

  std::filesystem::path path_ =
      testing::TempDir() + "sudokusnap-solver-" + std::to_string(getpid()) + ".onnx";
};

TEST_F(ModelFile, IsUsedWhenSound) {
  EXPECT_TRUE(NeuralSolver(holding(built_in_bytes())).solve(built_in_cases().front().puzzle).has_value());
}

TEST_F(ModelFile, IsRefusedWhenMissingOrAFolder) {
  expect_refused(path_);
  expect_refused("models");
}

TEST_F(ModelFile, IsRefusedWhenDamaged) {
  const std::string sound = built_in_bytes();
  expect_refused(holding(""));
  expect_refused(holding("quizzes,solutions\n"));
  expect_refused(holding(sound.substr(0, sound.size() / 2)));
}

TEST_F(ModelFile, IsRefusedWhenMadeForAnotherJob) {
  std::string bytes = built_in_bytes();
  for (std::size_t at = 0; (at = bytes.find("board", at)) != std::string::npos;)
    bytes.replace(at, 5, "image");
  expect_refused(holding(bytes));
}

}  // namespace
}  // namespace sudokusnap
