// Puzzles, ways of writing them, and a summary of what is read.
#pragma once

#include <gtest/gtest.h>

#include "puzzle_text/puzzle_text.hpp"

namespace sudokusnap {

inline const std::string kA =
    ".9....47........1...59.18....65.....2...1.6.7...8...24.1.......4..682...6.7....3.";
inline const std::string kB =
    "..48..7...19....6......5......1...3.472...61.....2.54.....3...5......129.2...9...";
inline const std::string kSolved =
    "192368475864257319375941862746529183289413657531876924918735246453682791627194538";
// Its first, fifth and last rows are empty.
inline const std::string kC =
    std::string(9, '.') + kA.substr(9, 27) + std::string(9, '.') + kA.substr(45, 27) + std::string(9, '.');

inline std::string replaced(std::string text, std::string_view old_text, std::string_view new_text) {
  for (std::size_t at = 0; (at = text.find(old_text, at)) != std::string::npos; at += new_text.size()) {
    text.replace(at, old_text.size(), new_text);
  }
  return text;
}

inline std::string lines(std::initializer_list<std::string_view> each) {
  std::string text;
  for (const std::string_view line : each) text.append(line).append("\n");
  return text;
}

// Nine rows in which each '#' of the pattern takes a cell, with `rule` between the bands.
inline std::string board(const std::string& puzzle, std::string_view pattern = "#########",
                         std::string_view blank = ".", std::string_view rule = "") {
  std::string text;
  for (Cell cell = 0; cell < kClassicCells; text += '\n') {
    if (cell == 27 || cell == 54) text += rule;
    for (const char c : pattern) {
      text += c != '#' ? std::string(1, c) : replaced(puzzle.substr(cell++, 1), ".", blank);
    }
  }
  return text;
}

inline std::string sheet(const std::string& puzzle) {
  return board(puzzle, "#,#,#,#,#,#,#,#,#", "");
}

inline std::vector<TextPuzzle> puzzles_in(ByteSource source) {
  std::vector<TextPuzzle> puzzles;
  PuzzleReader reader(std::move(source));
  while (std::optional<TextPuzzle> puzzle = reader.next()) {
    puzzles.push_back(std::move(*puzzle));
    EXPECT_EQ(puzzles.back().index, puzzles.size());
  }
  return puzzles;
}

// As "A B=solved bad_line@3", or the reason for refusing the whole text.
inline std::string read(const std::string& text) {
  std::string summary;
  try {
    for (const TextPuzzle& puzzle : puzzles_in(bytes_in_memory(text))) {
      if (!summary.empty()) summary += ' ';
      summary += puzzle.error ? puzzle.error->reason() + "@" + std::to_string(puzzle.line)
                              : to_string(puzzle.givens);
      if (puzzle.solution) summary.append("=").append(to_string(*puzzle.solution));
      if (puzzle.solution_error) summary.append("=").append(puzzle.solution_error->reason());
    }
  } catch (const Failure& failure) {
    return failure.reason();
  }
  return replaced(replaced(replaced(replaced(summary, kA, "A"), kB, "B"), kC, "C"), kSolved, "solved");
}

inline std::string message_for(const std::string& text) {
  return puzzles_in(bytes_in_memory(text)).at(0).error.value_or(Failure("", "no error")).what();
}

// The one puzzle of a sound text.
inline TextPuzzle only_puzzle(const std::string& text) {
  const std::vector<TextPuzzle> puzzles = puzzles_in(bytes_in_memory(text));
  EXPECT_EQ(puzzles.size(), 1U) << text;
  EXPECT_FALSE(puzzles.at(0).error) << message_for(text) << '\n' << text;
  return puzzles.at(0);
}

}  // namespace sudokusnap
