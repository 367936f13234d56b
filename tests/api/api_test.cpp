#include <gtest/gtest.h>

#include <fstream>
#include <future>
#include <sstream>

#include "sudokusnap/sudokusnap.hpp"

namespace sudokusnap {
namespace {

std::string contents_of(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

// The answer as its row in data/labels.csv would stand.
std::string label_row(const std::string& name, const Answer& answer) {
  std::string digits = answer.givens;
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    if (digits[cell] == '.') digits[cell] = answer.entries.at(cell);
  }
  return name + ',' + digits + ',' + answer.givens + ",classic," + answer.status + ',' + answer.solution;
}

TEST(Api, FilesAndBytesAgreeWithTheirLabelsOnSeveralThreads) {
  const std::string labels = contents_of("data/labels.csv");
  for (const std::string name : {"sample.jpg", "in-progress.jpg", "misprint.png"}) {
    auto from_bytes =
        std::async(std::launch::async, [&] { return solve_bytes(contents_of("data/" + name)); });
    const Answer answer = solve_file("data/" + name);
    const std::string row = label_row(name, answer);
    EXPECT_NE(labels.find(row), std::string::npos) << row;
    EXPECT_EQ(label_row(name, from_bytes.get()), row);
    EXPECT_EQ(answer.solution.empty(), answer.status != "solved");
  }
}

TEST(Api, FailuresAreAnswers) {
  const Answer missing = solve_file("data/missing.jpg");
  EXPECT_EQ(missing.status, "error");
  EXPECT_EQ(missing.reason, "not_found");
  EXPECT_EQ(solve_bytes(contents_of("data/sample.jpg").substr(0, 5000)).reason, "corrupt");

  const Answer crossword = solve_file("data/crossword.png");
  EXPECT_EQ(crossword.status, "no_grid");
  EXPECT_EQ(crossword.givens + crossword.solution, "");
  EXPECT_FALSE(crossword.message.empty());
}

}  // namespace
}  // namespace sudokusnap
