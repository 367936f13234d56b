// Gathers rows into nine-line boards.
#pragma once

#include <deque>
#include <vector>

#include "puzzle_text/line.hpp"

namespace sudokusnap::puzzle_text {

// A board is given only when its paragraph has ended, because nine rows out of ten would be another puzzle.
// Blank lines may stand between boards or inside one, so short paragraphs join when they make exactly nine.
class BoardGatherer {
 public:
  // Boards and their errors are appended to `found`.
  explicit BoardGatherer(std::deque<TextPuzzle>& found) : found_(found) {}

  [[nodiscard]] bool empty() const { return paragraph_.empty() && earlier_.empty(); }
  // Whether the line just before was a row, and its board needs more.
  [[nodiscard]] bool within_board() const;

  void add(ParsedLine row);
  void end_paragraph();
  // No further row can belong with those so far.
  void finish();

 private:
  std::deque<TextPuzzle>& found_;
  std::vector<ParsedLine> earlier_;  // Fewer than nine rows, from paragraphs that have ended.
  std::vector<ParsedLine> paragraph_;
};

}  // namespace sudokusnap::puzzle_text
